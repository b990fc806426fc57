import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  findProgramLevel,
  PROGRAM_CHAPTERS,
  PROGRAM_LEVELS,
  type ProgramLevel,
} from "../../../lib/maze/programs/levels.ts";
import { levelLabel, readProgramLevel } from "../../../lib/maze/programs/own_level.ts";
import { PROGRAM_WORK, PROGRAMS_PAGE, type ProgramWork, workAddress } from "../../../lib/maze/programs/saves.ts";
import { originalId } from "../../../lib/saves.ts";
import { t } from "../../platform/messages.ts";
import type { Saved } from "../../platform/storage.ts";
import { profileSaves } from "../../players/saves.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { EXPLORER } from "../art/figures.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { CoursePicture } from "./CoursePicture.tsx";

const TILES = "grid grid-cols-3 gap-2 sm:grid-cols-6 big:gap-3";

interface TileProps {
  level: ProgramLevel;
  name: string;
  /** In place of its name, for those who cannot read. */
  number?: number;
  stars: number;
  isNext?: boolean;
  onOpen(): void;
}

function LevelTile({ level, name, number, stars, isNext, onOpen }: TileProps): JSX.Element {
  return (
    <button
      type="button"
      class={`block w-full rounded-2xl bg-sunken p-1 ${isNext ? "ring-4 ring-accent" : ""}`}
      aria-current={isNext && "step"}
      disabled={!IS_BROWSER}
      onClick={onOpen}
    >
      <CoursePicture course={level.courses()[0]} theme={level.theme} class="aspect-4/3 w-full rounded-xl" />
      <span class="flex flex-wrap items-center justify-between px-1">
        {number && <span class="font-display text-xl font-semibold" aria-hidden="true">{number}</span>}
        <bdi class={number ? "sr-only" : "w-full truncate text-start text-sm font-bold"}>{name}</bdi>
        <StarRating count={stars} class="size-4 big:size-5" />
      </span>
    </button>
  );
}

/** A level that was made or sent, a program that was sent, or a second copy that a restore kept. */
function SavedTile(
  { saved: { id, value: work }, go }: { saved: Saved<ProgramWork>; go(address: string): void },
): JSX.Element {
  const level = useMemo(() => readProgramLevel(work.level), [id]);
  const [asking, setAsking] = useState(false);
  const name = typeof work.level === "string" ? t(levelLabel(work.level)) : work.level.title;
  return (
    <li class="relative min-h-11 min-w-0">
      {level.ok
        ? <LevelTile level={level.value} name={name} stars={work.stars} onOpen={() => go(workAddress(id))} />
        : t(level.error)}
      <IconButton
        kind="plain"
        icon="lucide:trash-2"
        class="absolute end-0 top-0"
        label={t("programs.remove.title", { name })}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={t("programs.remove.title", { name })}
          confirmLabel={t("programs.remove.confirm")}
          onConfirm={() => profileSaves(PROGRAM_WORK).at(id).remove()}
          onCancel={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function ProgramLevelMap({ go }: { go(address: string): void }): JSX.Element {
  const saves = profileSaves(PROGRAM_WORK).all();
  const starsOf = (level: string): number =>
    Math.max(0, ...saves.filter(({ id }) => originalId(id) === level).map(({ value }) => value.stars));
  // Someone who began at a later chapter goes on from there.
  const furthest = PROGRAM_LEVELS.findLastIndex(({ id }) => starsOf(id) > 0);
  const next = PROGRAM_LEVELS[furthest + 1] ?? PROGRAM_LEVELS.find(({ id }) => starsOf(id) < 3) ?? PROGRAM_LEVELS[0];
  const others = saves.filter(({ id }) => !findProgramLevel(id)).sort((a, b) => b.value.editedAt - a.value.editedAt);
  return (
    <div class="h-full overflow-y-auto">
      <div class="mx-auto flex max-w-5xl flex-col gap-3 px-3 pb-6">
        <div class="flex flex-wrap items-center gap-3">
          <ShapeIcon shapes={EXPLORER} class="size-18 short:size-14" />
          <p class="min-w-48 flex-1 font-display text-xl leading-tight font-medium big:text-2xl">
            {t("programs.about")}
          </p>
          <Button
            kind="primary"
            large
            icon="lucide:play"
            class="w-full sm:w-64"
            disabled={!IS_BROWSER}
            onClick={() => go(workAddress(next.id))}
          >
            {t("programs.level", { number: next.number })}
          </Button>
        </div>
        {PROGRAM_CHAPTERS.map((chapter) => (
          <section key={chapter} class="card p-3">
            <h2 class="mb-2 ps-1 text-xl">{t(`programs.chapter.${chapter}`)}</h2>
            <ol class={TILES}>
              {PROGRAM_LEVELS.filter((level) => level.chapter === chapter).map((level) => (
                <li key={level.id}>
                  <LevelTile
                    level={level}
                    name={t("programs.level", { number: level.number })}
                    number={level.number}
                    stars={starsOf(level.id)}
                    isNext={level === next}
                    onOpen={() => go(workAddress(level.id))}
                  />
                </li>
              ))}
            </ol>
          </section>
        ))}
        <section class="card space-y-2 p-3">
          <div class="flex flex-wrap items-center justify-between gap-2">
            <h2 class="ps-1 text-xl">{t("programs.own")}</h2>
            <Button icon="lucide:pencil-ruler" disabled={!IS_BROWSER} onClick={() => go(`${PROGRAMS_PAGE}?make`)}>
              {t("programs.make.title")}
            </Button>
          </div>
          {others.length > 0 && (
            <ul class={TILES}>{others.map((saved) => <SavedTile key={saved.id} saved={saved} go={go} />)}</ul>
          )}
        </section>
      </div>
    </div>
  );
}
