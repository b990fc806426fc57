import type { ComponentChildren, ComponentType } from "preact";
import type { ScreenRole, TableAnswer } from "../../lib/tables/answer.ts";
import type { BotLevel, GameTypes } from "../../lib/turns/mod.ts";
import type { SharedLink } from "../online/SharedLink.tsx";
import type { Session } from "../turns/session.ts";
import type { TableConnection } from "./connection.ts";

/** What the table page needs of a game, for the options that this table has. */
export interface TableGame {
  title: string;
  /** The board, theme and options in a line. */
  description: string;
  seats: { min: number; max: number };
  /** One level, where it makes no difference. */
  botLevels: readonly BotLevel[];
  /** Adds the phrases for haggling to what players can say. */
  hasTrades?: boolean;
  pieces: readonly { id: string; name: string }[];
  Piece: ComponentType<{ id: string; class?: string }>;
  /** A picture of the board with these pieces on it. */
  Board: ComponentType<{ pieces: string[] }>;
}

export type ScreenComponent<T extends GameTypes> = ComponentType<{ session: Session<T>; menu?: ComponentChildren }>;

/** The props of a table's island. */
export interface TablePageData<T extends GameTypes = GameTypes> extends SharedLink {
  id: string;
  answer: TableAnswer<T>;
  /** For a room's host, the address of the page with all of its tables. */
  overview: string | null;
  /** The role that the address gives this screen. */
  screen: ScreenRole | null;
}

/** What every part of the table page is handed. */
export interface TableProps {
  connection: TableConnection;
  look: TableGame;
}
