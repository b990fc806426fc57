import { message, type MessageCode } from "../../messages/message.ts";
import { searchFrom } from "../solve.ts";
import { fail, ok, type Result } from "../../result.ts";
import { cellIndex, type Maze } from "../maze.ts";
import { isAssumedEnd } from "../notices.ts";
import { isBush } from "../svg_paths.ts";
import type { NotedMaze, ReadChoices } from "./reading.ts";

// Where other people's mazes start and finish.

/** What a file shows of its ends. */
export interface EndSigns {
  /** The cells that hold each letter or sign. */
  marks: Map<string, number[]>;
  /** The cells at gaps in the border, in reading order. */
  gaps: number[];
}

export interface Ends {
  start?: number;
  /** The finish is the one of these that is nearest the start. */
  goals?: number[];
  /** The only mark, if it doesn't say which end it is. */
  lone?: number;
}

/** Where the ends are put when nothing shows them. */
export type UsualEnds = Required<Omit<Ends, "lone">>;

/** The likeliest come first. B ends a maze that has an A, and begins one that has an E. */
const [START_MARKS, FINISH_MARKS] = ["SPAM@R>2BIO", "EGFXBZTDC$*.39"];

export function addMark({ marks }: EndSigns, sign: string, cell: number): void {
  const cells = marks.get(sign.toUpperCase());
  if (cells) cells.push(cell);
  else marks.set(sign.toUpperCase(), [cell]);
}

/** What is not `known` from a header comes from the marks, and for what they leave unsaid, from the gaps. */
export function findEnds({ marks, gaps }: EndSigns, known: Ends = {}): Ends {
  // By itself, a digit is as often the one end as the other.
  const says = (sign: string): boolean => marks.size > 1 || !/\d/.test(sign);
  const startMark = [...START_MARKS].find((sign) => marks.get(sign)?.length === 1 && says(sign));
  // Many dots or stars are a route that someone drew in, but a contest maze has many goals.
  const finishMark = [...FINISH_MARKS].find((sign) =>
    sign !== startMark && marks.has(sign) && (marks.get(sign)!.length === 1 || "EGF".includes(sign))
  );
  let [start, goals] = [known.start ?? marks.get(startMark ?? "")?.[0], known.goals ?? marks.get(finishMark ?? "")];
  const otherMarks = [...marks].flatMap(([sign, cells]) =>
    sign === startMark || sign === finishMark || cells.length > 2 ? [] : cells
  );
  const isLone = start === undefined && !goals && otherMarks.length === 1;
  // With a lone mark, a lone gap is the way in.
  for (const cells of isLone ? [[...new Set([...gaps, ...otherMarks])]] : [otherMarks, gaps]) {
    const spare = cells.filter((cell) => cell !== start && cell !== goals?.[0]);
    if (spare.length !== Number(start === undefined) + Number(!goals)) continue;
    start ??= spare.shift();
    goals ??= spare;
  }
  return isLone && !goals ? { lone: otherMarks[0] } : { start, goals };
}

function nearestGoal(maze: Maze, goals: number[]): number {
  if (goals.length === 1) return goals[0];
  const isGoal = new Uint8Array(maze.walls.length);
  for (const goal of goals) isGoal[goal] = 1;
  return searchFrom(maze, maze.start).reached.find((cell) => isGoal[cell] === 1) ?? goals[0];
}

/**
 * Gives a maze the ends that its file shows, and the `usual` ones in place of any that it doesn't, with a notice. An
 * assumed end is never put on the marked one: it takes the marked end's usual place instead.
 */
export function placeEnds(
  { columns, rows, walls }: Omit<Maze, "start" | "finish">,
  shown: Ends,
  usual: UsualEnds = { start: 0, goals: [walls.length - 1] },
  rule: "open" | "contest" = "open",
): NotedMaze {
  const { lone } = shown;
  const loneStarts = lone !== undefined && lone - usual.start < usual.goals[0] - lone;
  const { start, goals }: Ends = lone === undefined ? shown : loneStarts ? { start: lone } : { goals: [lone] };
  const clashes = goals ? start === undefined && goals.includes(usual.start) : usual.goals.includes(start ?? -1);
  const maze = { columns, rows, start: start ?? (clashes ? usual.goals[0] : usual.start), finish: 0, walls };
  maze.finish = nearestGoal(maze, goals ?? (clashes ? [usual.start] : usual.goals));
  if (start !== undefined && goals) return { maze, notices: [] };
  const marker = goals ? "start" : "finish";
  const assumed = clashes
    ? message(`mazeFile.assumed.apart.${marker}`)
    : message(`mazeFile.assumed.${rule}.${start === undefined && !goals ? "ends" : marker}`);
  return { maze, notices: [assumed] };
}

/** Moves the ends to where a person says that they are. */
export function withChosenEnds({ maze, notices }: NotedMaze, choices: ReadChoices): Result<NotedMaze> {
  const moved = { ...maze };
  let assumed = notices.find(isAssumedEnd);
  for (const [marker, other] of [["start", "finish"], ["finish", "start"]] as const) {
    if (!choices[marker]) continue;
    const [column, row] = choices[marker];
    const cell = maze.grid ? null : cellIndex(maze, column, row);
    if (cell === null || isBush(maze, cell)) return fail(message("mazeFile.chosen.badEnd", { marker, column, row }));
    moved[marker] = cell;
    if (cell === maze[other] && !choices[other]) moved[other] = maze[marker];
    if (assumed?.code.endsWith(marker)) assumed = undefined;
    else if (assumed) {
      assumed = message(
        cell === maze[other] ? `mazeFile.assumed.apart.${other}` : assumed.code.replace(/ends$/, other) as MessageCode,
      );
    }
  }
  return ok({ maze: moved, notices: notices.flatMap((notice) => isAssumedEnd(notice) ? assumed ?? [] : notice) });
}
