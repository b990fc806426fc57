// The screens of a round of programming: choosing it, playing it and looking back at it.
import "../maze/common.ts";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { checksum } from "../../lib/checksum.ts";
import { findProgramLevel, PROGRAM_CHAPTERS, PROGRAM_LEVELS } from "../../lib/maze/programs/levels.ts";
import { blockCount, EMPTY_PROGRAM, type Program, programSchema } from "../../lib/maze/programs/program.ts";
import { wholeNumber } from "../../lib/parse.ts";
import {
  levelOfBoard,
  type ProgramRoundBoard,
  type ProgramRoundState,
  shortestProgram,
} from "../../lib/rooms/program_round.ts";
import { isSameJson, ROOM_SAVES } from "../../lib/saves.ts";
import { ProgramAttempt } from "../maze/programs/attempt.ts";
import { CoursePicture } from "../maze/programs/CoursePicture.tsx";
import { taskOf, Workbench } from "../maze/programs/Workbench.tsx";
import { t } from "../platform/messages.ts";
import { SaveEntry } from "../platform/storage.ts";
import { Choices } from "../ui/Fields.tsx";
import type { ChooserProps, LookBackProps, RoundBoardProps } from "./round_look.ts";

export function ProgramFields({ choice, change }: ChooserProps<{ level: number; link: string }>): JSX.Element {
  const { chapter } = findProgramLevel(choice.level)!;
  const levelsOf = (chapter: string) => PROGRAM_LEVELS.filter((level) => level.chapter === chapter);
  return (
    <>
      <Choices
        legend={t("roomPage.round.chapter")}
        class="grid grid-cols-2 gap-1 text-sm *:px-1 sm:grid-cols-4"
        choices={PROGRAM_CHAPTERS.map((value) => ({ value, label: t(`programs.chapter.${value}`) }))}
        value={choice.link ? null : chapter}
        onChange={(chapter) => change({ level: levelsOf(chapter!)[0].number, link: "" })}
      />
      <Choices
        legend={t("programs.allLevels")}
        hideLegend
        class="grid grid-cols-3 gap-1 *:min-w-0 *:p-1 sm:grid-cols-6"
        choices={levelsOf(chapter).map(({ number, courses, theme }) => ({
          value: number,
          label: [
            <CoursePicture key="picture" course={courses()[0]} theme={theme} class="aspect-4/3 w-full rounded-lg" />,
            <span key="title" class="text-xs">{t("programs.level", { number })}</span>,
          ],
        }))}
        value={choice.link ? 0 : choice.level}
        onChange={(level) => change({ level, link: "" })}
      />
      <label class="flex flex-wrap items-center gap-x-3 font-display font-medium">
        {t("programs.room.link")}
        <input
          class="field min-w-40 flex-1"
          dir="ltr"
          value={choice.link}
          onInput={(event) => change({ link: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

/** Edits that have not been run, and how many programs had been sent before them. */
const DRAFT_FORMAT = {
  name: `${ROOM_SAVES}program`,
  schema: v.object({ program: programSchema, sent: wholeNumber(0) }),
};

export function RoomProgram(
  { board, run, sender, isMoving, helpedAt }: RoundBoardProps<"program">,
): JSX.Element | null {
  const unsentWin = useRef<Program | null>(null);
  const [attempt] = useState(() => {
    // By its task and level, which stay the same when a round goes home, or the pupil is given an aid.
    const id = checksum(JSON.stringify([location.pathname, sender.target.player, sender.task, board.level]));
    const draft = new SaveEntry(DRAFT_FORMAT, `${id}`);
    let last = (run.state as ProgramRoundState).program;
    const send = (program: Program): void => {
      unsentWin.current = null;
      sender.add(last = program);
      draft.remove();
    };
    const kept = draft.read();
    return new ProgramAttempt(levelOfBoard(board), kept?.sent === run.moves ? kept.program : last, {
      onEdit: (program) =>
        isSameJson(program, last) ? draft.remove() : draft.write({ program, sent: sender.movesMade }),
      // One that passes is sent after the cheering, since the room then takes the board away.
      onVerdict(program, passed) {
        if (passed) unsentWin.current = program;
        else if (!isSameJson(program, last)) send(program);
      },
      onWon: send,
    });
  });
  useLayoutEffect(() => {
    // A pupil may go back to the map, or leave the page, before the cheering is over.
    const sendWin = (): void => {
      if (unsentWin.current) sender.add(unsentWin.current);
      unsentWin.current = null;
    };
    addEventListener("pagehide", sendWin);
    return () => {
      removeEventListener("pagehide", sendWin);
      attempt.close();
      sendWin();
    };
  }, []);
  useLayoutEffect(() => attempt.playback.pause(), [isMoving]);
  useLayoutEffect(() => void (helpedAt && attempt.takeHint()), [helpedAt]);
  return isMoving ? <Workbench attempt={attempt} task={taskOf(board.level, attempt.level)} /> : null;
}

/** Someone's program, which the host can run and change. */
function ShownProgram(props: { board: ProgramRoundBoard; program?: Program | null; task: string }): JSX.Element {
  const [attempt] = useState(() => {
    const { main, routines } = props.program ?? EMPTY_PROGRAM;
    return new ProgramAttempt(levelOfBoard(props.board), { main, routines });
  });
  useLayoutEffect(() => () => attempt.close(), []);
  return <Workbench attempt={attempt} task={props.task} />;
}

/** The shortest program that worked. */
export function ProgramLookBack({ board, routes }: LookBackProps<"program">): JSX.Element {
  const [shortest] = useState(() => shortestProgram(board, routes as Program[][], t("programs.block.routineName")));
  const task = shortest ? t("programs.room.shortest", { count: blockCount(shortest) }) : t("programs.room.none");
  return <ShownProgram board={board} program={shortest} task={task} />;
}

/** A pupil's latest program, working or not. */
export function ProgramRoute({ board, routes: [sent] }: LookBackProps<"program">): JSX.Element {
  return <ShownProgram board={board} program={sent.at(-1) as Program} task={t("lessonPage.route.program")} />;
}
