import { type Message, message } from "../../messages/message.ts";
import { searchFrom } from "../solve.ts";
import type { Maze } from "../maze.ts";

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
}

/** The likeliest come first. B ends a maze that has an A, and begins one that has an E. */
const [START_MARKS, FINISH_MARKS] = ["SPAM@R>2BIO", "EGFXBZTDC$*.39"];

export function addMark({ marks }: EndSigns, sign: string, cell: number): void {
  const cells = marks.get(sign.toUpperCase());
  if (cells) cells.push(cell);
  else marks.set(sign.toUpperCase(), [cell]);
}

/** What is not `known` from a header comes from the marks, and for what they leave unsaid, from the gaps. */
export function findEnds({ marks, gaps }: EndSigns, known: Ends = {}): Ends {
  const startMark = [...START_MARKS].find((sign) => marks.get(sign)?.length === 1);
  // Many dots or stars are a route that someone drew in, but a contest maze has many goals.
  const finishMark = [...FINISH_MARKS].find((sign) =>
    sign !== startMark && marks.has(sign) && (marks.get(sign)!.length === 1 || "EGF".includes(sign))
  );
  let [start, goals] = [known.start ?? marks.get(startMark ?? "")?.[0], known.goals ?? marks.get(finishMark ?? "")];
  const otherMarks = [...marks].flatMap(([sign, cells]) =>
    sign === startMark || sign === finishMark || cells.length > 2 ? [] : cells
  );
  for (const cells of [otherMarks, gaps]) {
    const spare = cells.filter((cell) => cell !== start && cell !== goals?.[0]);
    if (spare.length !== Number(start === undefined) + Number(!goals)) continue;
    start ??= spare.shift();
    goals ??= spare;
  }
  return { start, goals };
}

export function withEnds(walled: Omit<Maze, "start" | "finish">, start: number, goals: number[]): Maze {
  const maze = { columns: walled.columns, rows: walled.rows, start, finish: goals[0], walls: walled.walls };
  if (goals.length === 1) return maze;
  const isGoal = new Uint8Array(maze.walls.length);
  for (const goal of goals) isGoal[goal] = 1;
  return { ...maze, finish: searchFrom(maze, start).reached.find((cell) => isGoal[cell] === 1) ?? maze.finish };
}

/** Says which ends the file left out. They were put on the first and last `open` cells, or as in a `contest`. */
export function assumedEnds({ start, goals }: Ends, rule: "open" | "contest" = "open"): Message[] {
  if (start !== undefined && goals) return [];
  return [message(`mazeFile.assumed.${rule}.${start !== undefined ? "finish" : goals ? "start" : "ends"}`)];
}
