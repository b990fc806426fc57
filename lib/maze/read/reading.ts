import type { Message } from "../../messages/message.ts";
import type { Result } from "../../result.ts";
import type { Maze } from "../maze.ts";

export interface NotedMaze {
  maze: Maze;
  /** What was assumed in reading it. */
  notices: Message[];
}

/** One way to read a file that can be read two ways. */
export interface PossibleMaze extends NotedMaze {
  label: Message;
}

/** What one format's reader gives. A file that can be read two ways is refused with both. */
export type Reading = Result<NotedMaze, Message & { readings?: PossibleMaze[] }>;

export const MARGIN_CHOICES = ["floor", "outside"] as const;

/** What a person says of a file, to settle what it leaves in doubt. */
export interface ReadChoices {
  /** The sign of a grid's walls, or "dark" or "light" in a picture. */
  wall?: string;
  /** What the empty places round a grid are. */
  margin?: typeof MARGIN_CHOICES[number];
  /** A column and a row, from 0. */
  start?: [number, number];
  finish?: [number, number];
}
