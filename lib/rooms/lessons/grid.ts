// The teacher's grid of pupils by tasks.
import { lowest } from "../../geometry.ts";
import { message } from "../../messages/message.ts";
import type { Translator } from "../../messages/translator.ts";
import { type Caller, isOneOf } from "../../online/caller.ts";
import type { Animal } from "../../players/animals.ts";
import { type LessonOutline, outlineOf } from "../answer.ts";
import { THROUGH } from "../referee.ts";
import type { Situation } from "../requests.ts";
import { isRoomHost, memberFor, type Room, shownName } from "../room.ts";
import type { RoundBoard } from "../round_types.ts";
import { roomStatus } from "../rounds.ts";
import { makeCsv, textGuard } from "../spreadsheet.ts";

/** What the grid needs of one pupil's run at one task. */
export interface TaskWork {
  player: number;
  task: number;
  moves: number;
  hints: number;
  progress: number;
  movedAt: number;
  /** How long they had tried by then since they last came nearer to finishing, breaks apart. */
  vainMs: number;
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

const STUCK_AFTER_MS = 2 * 60_000;
/** Of a longer gap between two tries, the rest is a break. */
export const LONGEST_THOUGHT_MS = 60_000;
/** After this long without a try, an open page no longer means that anyone is looking at it. */
const LONGEST_STARE_MS = 15 * 60_000;

/** They have tried in vain for a while. `idleMs` is how long they have since sat at the task, if they are at it now. */
function isStuck({ progress, vainMs }: TaskWork, idleMs: number): boolean {
  const isStaring = idleMs >= STUCK_AFTER_MS && idleMs < LONGEST_STARE_MS;
  return progress < THROUGH && (vainMs >= STUCK_AFTER_MS || isStaring);
}

/** Of one pupil's work. They have two runs at a task while it is being played live. */
export function furthestWork<Work extends TaskWork>(work: Work[], task: number): Work | undefined {
  return lowest(work.filter((one) => one.task === task), ({ progress }) => -progress);
}

/** The task that a pupil who is here has before them, as far as the server can tell. */
function taskInHand(room: Room, work: TaskWork[]): number | undefined {
  if (roomStatus(room) === "playing") return room.round!.task;
  return roomStatus(room) === "own-pace" ? lowest(work, ({ movedAt }) => -movedAt)?.task : undefined;
}

/** The room must have a lesson. */
export function gridFor(
  room: Room,
  caller: Caller,
  work: TaskWork[],
  { attendance, now }: Pick<Situation, "attendance" | "now">,
  translator: Translator,
): GridAnswer {
  const [lesson, forHost, own] = [room.lesson!, isRoomHost(room, caller), memberFor(room, caller)];
  const players = room.members.filter((member) => forHost || member === own).map((member) => {
    const theirs = work.filter(({ player }) => player === member.player);
    const inHand = isOneOf(member.holder, attendance.present) ? taskInHand(room, theirs) : undefined;
    const idleMs = now - Math.max(...theirs.map(({ movedAt }) => movedAt));
    const tasks = lesson.tasks.map((_, task): GridCell => {
      const run = furthestWork(theirs, task);
      return {
        status: !run ? "new" : run.progress === THROUGH ? "done" : "started",
        stuck: forHost ? run !== undefined && isStuck(run, task === inHand ? idleMs : 0) : undefined,
        moves: run?.moves ?? 0,
        hints: Math.max(0, ...theirs.filter((one) => one.task === task).map(({ hints }) => hints)),
      };
    });
    return { player: member.player, name: shownName(room, member), animal: member.animal, tasks };
  });
  return { ...outlineOf(lesson, translator), players, now };
}

export type CellState = GridCell["status"] | "stuck";

export function stateOfCell({ status, stuck }: GridCell): CellState {
  return stuck ? "stuck" : status;
}

export function countDone(cells: readonly GridCell[]): number {
  return cells.filter(({ status }) => status === "done").length;
}

export function gridCsv({ tasks, players }: GridAnswer, translator: Pick<Translator, "text">, locale: string): string {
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
