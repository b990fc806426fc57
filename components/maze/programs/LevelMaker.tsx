import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clamp } from "../../../lib/geometry.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { MAX_MAZE_NAME_LENGTH, typedMazeName } from "../../../lib/maze/names.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { memorisedRoute } from "../../../lib/maze/programs/levels.ts";
import { courseIn, type OwnLevel, readProgramLevel } from "../../../lib/maze/programs/own_level.ts";
import { BLOCK_KINDS, blockCount, type BlockKind, MOST_BLOCKS } from "../../../lib/maze/programs/program.ts";
import { newProgramWork, PROGRAM_WORK, workAddress, workIdOf } from "../../../lib/maze/programs/saves.ts";
import { newSeed } from "../../../lib/maze/recipe.ts";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import { t } from "../../platform/messages.ts";
import { profileSaves } from "../../players/saves.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Picture.tsx";
import { type CarriedMaze, carriedMaze } from "../saves/carried.ts";
import { CoursePicture } from "./CoursePicture.tsx";
import { programAddress } from "./LevelScreen.tsx";

function anyMaze(): CarriedMaze {
  return {
    name: "",
    maze: mazeToText(generateMaze({ columns: 5, rows: 5, seed: newSeed(Math.random) })),
    theme: "garden",
  };
}

/** Makes a level of the maze that was brought from the Maze, or of a new one. */
export function ProgramLevelMaker({ go }: { go(address: string): void }): JSX.Element {
  const [chosen, choose] = useState(() => carriedMaze.read() ?? anyMaze());
  const [title, setTitle] = useState(chosen.name);
  const [blocks, setBlocks] = useState<BlockKind[]>(["step", "turn", "repeat"]);
  const [typedPar, setTypedPar] = useState<string | null>(null);
  const [made, setMade] = useState<OwnLevel | null>(null);
  const maze = useMemo(() => checkedMaze(chosen.maze), [chosen]);
  const course = useMemo(() => courseIn(maze), [maze]);
  const routeBlocks = course.ok ? blockCount(memorisedRoute(course.value, blocks)) : 1;
  const par = clamp(Math.round(Number(typedPar)) || routeBlocks, 1, MOST_BLOCKS);
  const level: OwnLevel = {
    title: typedMazeName(title, t("programs.make.untitled")),
    maze: course.ok ? mazeToText(course.value.maze) : "",
    theme: chosen.theme,
    blocks,
    par,
  };
  const checked = course.ok ? readProgramLevel(level) : course;

  function make(event: Event): void {
    event.preventDefault();
    const entry = profileSaves(PROGRAM_WORK).at(workIdOf({ level }));
    if (!entry.read()) entry.write({ ...newProgramWork({ level }), editedAt: Date.now() });
    setMade(level);
  }
  const toggle = (kind: BlockKind): void =>
    setBlocks(BLOCK_KINDS.filter((other) => blocks.includes(other) !== (other === kind)));
  return (
    <div class="h-full overflow-y-auto">
      <form class="mx-auto grid max-w-5xl gap-4 px-3 pb-6 landscape:grid-cols-2" onSubmit={make}>
        <div class="min-w-0 space-y-2">
          {course.ok && (
            <CoursePicture
              course={course.value}
              theme={chosen.theme}
              class="aspect-4/3 max-h-[45dvh] w-full rounded-card shadow-card"
            />
          )}
          {maze.pieces && <p class="text-sm font-bold">{t("programs.make.noPieces")}</p>}
          <Button icon="lucide:dices" class="w-full" data-repeatable onClick={() => choose(anyMaze())}>
            {t("programs.make.another")}
          </Button>
          <p class="text-sm text-soft">{t("programs.make.bring")}</p>
        </div>
        <div class="card min-w-0 space-y-3 p-4">
          <div class="flex items-end gap-3 font-display font-medium">
            <label class="min-w-0 flex-1">
              {t("programs.make.name")}
              <input
                class="field mt-1 w-full"
                dir="auto"
                maxLength={MAX_MAZE_NAME_LENGTH}
                value={title}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </label>
            <label class="w-32">
              {t("programs.make.par")}
              <input
                class="field mt-1 w-full"
                type="number"
                min={1}
                max={MOST_BLOCKS}
                value={typedPar ?? par}
                onInput={(event) => setTypedPar(event.currentTarget.value)}
              />
            </label>
          </div>
          <fieldset class="min-w-0">
            <legend class="mb-1 font-display font-medium">{t("programs.make.blocks")}</legend>
            <div class="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-1.5">
              {BLOCK_KINDS.map((kind) => (
                <label key={kind} class="choice flex-row justify-start gap-2 px-2 text-start text-sm">
                  <Icon name={blocks.includes(kind) ? "lucide:square-check" : "lucide:square"} />
                  {t(`programs.kind.${kind}`)}
                  <input
                    type="checkbox"
                    checked={blocks.includes(kind)}
                    onChange={() =>
                      toggle(kind)}
                  />
                </label>
              ))}
            </div>
          </fieldset>
          <p role="alert" class={checked.ok ? "text-sm text-soft" : "font-bold text-bad"}>
            {checked.ok ? t("programs.make.cardsOnly") : t(checked.error)}
          </p>
          <Button type="submit" kind="primary" large icon="lucide:link" class="w-full" disabled={!checked.ok}>
            {t("programs.make.submit")}
          </Button>
        </div>
      </form>
      {made && (
        <Dialog
          title={made.title}
          onClose={() => setMade(null)}
          actions={
            <Button kind="primary" icon="lucide:play" onClick={() => go(workAddress(workIdOf({ level: made })))}>
              {t("programs.make.try")}
            </Button>
          }
        >
          <p class="mb-2">{t("programs.make.done")}</p>
          <CopyField label={t("programs.share.level")} text={programAddress({ level: made })} />
        </Dialog>
      )}
    </div>
  );
}
