import "../maze/common.ts";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findProgramLevel } from "../../lib/maze/programs/levels.ts";
import { lazily, loadScript, reloadOnceOnline } from "../platform/lazy.ts";
import { messagesUrl, t } from "../platform/messages.ts";
import type { RoundLook } from "./round_look.ts";
import { WaitingForSite } from "./WaitingForSite.tsx";

type Screens = typeof import("./RoomProgram.tsx");

let screens: Screens | undefined;

/** Most rooms never play such a round, so its code and messages are fetched only once it is chosen. */
function onceLoaded<Props extends object>(pick: (screens: Screens) => ComponentType<Props>): ComponentType<Props> {
  return function Loaded(props: Props): JSX.Element | null {
    const [loading, setLoading] = useState(screens ? "done" : "under-way");
    useLayoutEffect(() => {
      if (screens) return;
      Promise.all([lazily(import("./RoomProgram.tsx")), loadScript(messagesUrl("programs"))]).then(([loaded]) => {
        screens = loaded;
        setLoading("done");
      }, () => setLoading("failed"));
    }, []);
    useLayoutEffect(() => loading === "failed" ? reloadOnceOnline() : undefined, [loading]);
    if (loading === "failed") return <WaitingForSite />;
    const Screen = screens && pick(screens);
    return Screen ? <Screen {...props} /> : null;
  };
}

export const PROGRAM_LOOK: RoundLook<"program", { level: number; link: string }> = {
  belongsTo: "maze",
  Board: onceLoaded(({ RoomProgram }) => RoomProgram),
  LookBack: onceLoaded(({ ProgramLookBack }) => ProgramLookBack),
  Route: onceLoaded(({ ProgramRoute }) => ProgramRoute),
  goal: { words: "roomPage.round.goalProgram", picture: "emoji:robot" },
  task: {
    describe({ level }) {
      const number = findProgramLevel(`${level}`)?.number;
      return number ? t("lessonPage.task.program", { number }) : t("lessonPage.task.linkedProgram");
    },
    emblemOf: ({ level }) => findProgramLevel(`${level}`)?.theme,
  },
  firstChoice: { level: 1, link: "" },
  choosers: [
    {
      name: "roomPage.round.kind.program",
      picture: "emoji:robot",
      Fields: onceLoaded(({ ProgramFields }) => ProgramFields),
      bodyOf: ({ level, link }) => ({ level: link.trim() || level }),
    },
  ],
};
