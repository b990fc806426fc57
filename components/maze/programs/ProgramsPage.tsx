import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { findProgramLevel } from "../../../lib/maze/programs/levels.ts";
import { readProgramLevel } from "../../../lib/maze/programs/own_level.ts";
import {
  newProgramWork,
  parseProgramCode,
  PROGRAM_WORK,
  type ProgramLink,
  PROGRAMS_PAGE,
  workIdOf,
} from "../../../lib/maze/programs/saves.ts";
import { message } from "../../../lib/messages/message.ts";
import { fail, ok, type Result } from "../../../lib/result.ts";
import { onHistoryStep, pushAddress, replaceAddress } from "../../platform/history.ts";
import { t } from "../../platform/messages.ts";
import { currentProfileId } from "../../players/profiles.ts";
import { profileSaves } from "../../players/saves.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { keepBlocklyOffline } from "./blockly/load.ts";
import { ProgramLevelMaker } from "./LevelMaker.tsx";
import { ProgramLevelMap } from "./LevelMap.tsx";
import { type OpenProgramLevel, ProgramLevelScreen } from "./LevelScreen.tsx";

/** The player's own work under that id, or else a fresh start on `link`. */
function openWork(id: string, link?: ProgramLink): Result<OpenProgramLevel> {
  const work = profileSaves(PROGRAM_WORK).at(id).read() ?? (link && newProgramWork(link));
  if (!work) return fail(message("programs.link.unknown"));
  const level = readProgramLevel(work.level);
  return level.ok ? ok({ id, work, level: level.value }) : level;
}

/** Null for an address that names no level. */
function levelAt({ searchParams: query, hash }: URL): Result<OpenProgramLevel> | null {
  if (hash.length > 1) {
    const link = parseProgramCode(hash);
    return link.ok ? openWork(workIdOf(link.value), link.value) : link;
  }
  const builtIn = findProgramLevel(query.get("level") ?? "");
  if (builtIn) return openWork(builtIn.id, { level: builtIn.id });
  return query.has("saved") || query.has("level") ? openWork(query.get("saved") ?? "") : null;
}

/** `isMap` is whether the server should draw the levels, which any other screen would replace. */
export function ProgramsPage({ isMap }: { isMap: boolean }): JSX.Element {
  const [address, setAddress] = useState(IS_BROWSER ? location.href : "");
  useLayoutEffect(() => {
    keepBlocklyOffline();
    const follow = (): void => setAddress(location.href);
    addEventListener("hashchange", follow);
    return onHistoryStep(follow);
  }, []);
  function go(next: string, write = pushAddress): void {
    write(next);
    setAddress(location.href);
  }
  const key = `${currentProfileId.value} ${address}`;
  const open = useMemo(() => address ? levelAt(new URL(address)) : null, [key]);
  if (open?.ok) return <ProgramLevelScreen key={key} open={open.value} go={go} />;
  if (address && new URL(address).searchParams.has("make")) {
    const back = (
      <IconButton
        icon="lucide:layout-grid"
        label={t("programs.allLevels")}
        onClick={() => go(PROGRAMS_PAGE)}
      />
    );
    return (
      <GameFrame title={t("programs.make.title")} tools={back}>
        <ProgramLevelMaker go={go} />
      </GameFrame>
    );
  }
  const toMaze = <LinkButton kind="quiet" class="px-2" href="/maze">{t("ui.game.maze")}</LinkButton>;
  return (
    <GameFrame title={t("programs.title")} betweenGames tools={toMaze}>
      {(IS_BROWSER || isMap) && <ProgramLevelMap key={key} go={go} />}
      {open && (
        <Dialog title={t("programs.link.title")} onClose={() => go(PROGRAMS_PAGE, replaceAddress)}>
          <p role="alert" class="wrap-anywhere">{t(open.error)}</p>
        </Dialog>
      )}
    </GameFrame>
  );
}
