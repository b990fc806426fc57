// The teacher's grid of pupils by tasks.
import { message } from "../../messages/message.ts";
import type { Translator } from "../../messages/translator.ts";
import type { Caller } from "../../online/caller.ts";
import type { Animal } from "../../players/animals.ts";
import { type LessonOutline, outlineOf } from "../answer.ts";
import { THROUGH } from "../referee.ts";
import { isRoomHost, memberFor, type Room, shownName } from "../room.ts";
import type { RoundBoard } from "../round_types.ts";
import { makeCsv, textGuard } from "../spreadsheet.ts";

/** What the grid needs of one pupil's run at one task. */
export interface TaskWork {
  player: number;
  task: number;
  moves: number;
  hints: number;
  progress: number;
  movedAt: number;
  /** When they last came nearer to finishing, or else began. */
  gainedAt: number;
}

export interface GridCell {
  status: "new" | "started" | "done";
  /** For the host alone. */
  stuck?: boolean;
  moves: number;
  hints: number;
}

export interface GridRow {
  player: number;
  name: string;
  animal: Animal;
  tasks: GridCell[];
}

/** This is the public interface: add to it, but never rename. */
export interface GridAnswer extends LessonOutline {
  /** In the order of joining. */
  players: GridRow[];
  now: number;
}

/** One pupil's moves at one task, as they were sent. */
export interface TaskRouteAnswer {
  board: RoundBoard;
  route: unknown[];
}

export const STUCK_AFTER_MS = 2 * 60_000;

/** They have tried and come no nearer for a while. Someone who simply stopped while on their way is not stuck. */
function isStuck({ progress, movedAt, gainedAt }: TaskWork, now: number): boolean {
  return progress < THROUGH && (movedAt > gainedAt || progress === 0) && now - gainedAt >= STUCK_AFTER_MS;
}

function cellOf(work: TaskWork | undefined, forHost: boolean, now: number): GridCell {
  return {
    status: !work ? "new" : work.progress === THROUGH ? "done" : "started",
    stuck: forHost ? work !== undefined && isStuck(work, now) : undefined,
    moves: work?.moves ?? 0,
    hints: work?.hints ?? 0,
  };
}

/** The room must have a lesson. Of two runs at one task, as when it is being played live, the further one counts. */
export function gridFor(room: Room, caller: Caller, work: TaskWork[], now: number, translator: Translator): GridAnswer {
  const [lesson, forHost, own] = [room.lesson!, isRoomHost(room, caller), memberFor(room, caller)];
  const furthest = new Map(
    [...work].sort((a, b) => a.progress - b.progress).map((one) => [`${one.player} ${one.task}`, one]),
  );
  const players = room.members.filter((member) => forHost || member === own).map((member) => ({
    player: member.player,
    name: shownName(room, member),
    animal: member.animal,
    tasks: lesson.tasks.map((_, task) => cellOf(furthest.get(`${member.player} ${task}`), forHost, now)),
  }));
  return { ...outlineOf(lesson, translator), players, now };
}

export type CellState = GridCell["status"] | "stuck";

export function stateOfCell({ status, stuck }: GridCell): CellState {
  return stuck ? "stuck" : status;
}

export function countDone(cells: readonly GridCell[]): number {
  return cells.filter(({ status }) => status === "done").length;
}

export function gridCsv({ tasks, players }: GridAnswer, translator: Translator, locale: string): string {
  const asText = textGuard(locale);
  const headings = [
    message("results.name"),
    message("lesson.csv.done"),
    ...tasks.flatMap(({ title }, index) => [
      message("lesson.csv.task", { task: index + 1, title }),
      message("lesson.csv.moves", { task: index + 1 }),
      message("lesson.csv.hints", { task: index + 1 }),
    ]),
  ].map((heading) => translator.text(heading));
  const rows = players.map(({ name, tasks: cells }) => [
    asText(name),
    countDone(cells),
    ...cells.flatMap((cell) => [translator.text(message(`lesson.state.${stateOfCell(cell)}`)), cell.moves, cell.hints]),
  ]);
  return makeCsv([headings, ...rows], locale);
}
