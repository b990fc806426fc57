import type { ComponentType, JSX } from "preact";
import type { GameId } from "../../lib/games.ts";
import type { GridSize } from "../../lib/maze/maze.ts";
import type { MessageCode } from "../../lib/messages/message.ts";
import type { Run } from "../../lib/rooms/referee.ts";
import type { TaskSummary } from "../../lib/rooms/room.ts";
import type { RoundBody } from "../../lib/rooms/round_body.ts";
import type { RoundBoard, RoundGame } from "../../lib/rooms/round_types.ts";
import type { PictureName } from "../ui/Picture.tsx";
import { MoveSender } from "./move_sender.ts";

/** What a game's board is handed. It keeps its state, but shows nothing, while the round is not moving. */
export interface RoundBoardProps<Game extends RoundGame> {
  board: RoundBoard<Game>;
  run: Run;
  sender: MoveSender;
  isMoving: boolean;
  /** Changes whenever a friend sends help. */
  helpedAt: number | undefined;
}

/** What looking back is handed: one player's route, or a whole class's. It fills its parent, which has a height. */
export interface LookBackProps<Game extends RoundGame> {
  board: RoundBoard<Game>;
  /** Each is one player's moves, as they were sent. */
  routes: unknown[][];
}

/** A built-in maze, or one that this browser uploaded. */
export interface ListedMaze extends GridSize {
  id: string;
  name: string;
}

export interface ChooserProps<Value> {
  choice: Value;
  change(changes: Partial<Value>): void;
  mazes: ListedMaze[];
}

/** One way for the host to choose what to play. */
export interface RoundChooser<Value> {
  name: MessageCode;
  picture: PictureName;
  Fields: ComponentType<ChooserProps<Value>>;
  /** The fields that the round's type asks for. */
  bodyOf(choice: Value, mazes: ListedMaze[]): object;
}

/** It has its `body` only where the lesson is being written or chosen. */
export type PicturedTask = Pick<TaskSummary, "game" | "emblem"> & { body?: RoundBody };

/** How a lesson's task is shown before it is opened. */
interface TaskLook {
  describe(body: RoundBody): string;
  /** The emblem that its round type will give its board. */
  emblemOf(body: RoundBody): string | undefined;
  /** Where it gives none, the goal's picture is shown. */
  pictureOf?(task: PicturedTask): JSX.Element | undefined;
}

/** What a room's page needs of a game. */
export interface RoundLook<Game extends RoundGame = RoundGame, Value = object> {
  /** The game whose colours and stickers it has. */
  belongsTo: GameId;
  Board: ComponentType<RoundBoardProps<Game>>;
  /** Shows how a round was played. It names nobody. */
  LookBack?: ComponentType<LookBackProps<Game>>;
  /** Shows one pupil's moves, where `LookBack` would not do. */
  Route?: ComponentType<LookBackProps<Game>>;
  /** Said during the countdown, and drawn at the finish of a race that has no theme. */
  goal: { words: MessageCode; picture: PictureName };
  task: TaskLook;
  choosers: RoundChooser<Value>[];
  firstChoice: Value;
}

/** Choices that are too short to need a row each. */
export const CHOICE_ROW = "flex flex-wrap gap-1 whitespace-nowrap *:min-w-fit *:px-1";
