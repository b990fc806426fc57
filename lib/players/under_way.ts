import type { GameId } from "../games.ts";
import type { Message } from "../messages/message.ts";

/** What the home page knows of one unfinished thing, without any game's code or messages. */
export interface UnderWay {
  game: GameId;
  label: Message;
  /** Opening it goes on from the save. */
  address: string;
  /** When it was last played. */
  at: number;
  /** The ids of those whose it is. With none, it is anyone's. */
  profiles: string[];
}
