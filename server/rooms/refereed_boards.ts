import { checksum } from "../../lib/checksum.ts";
import { type Aid, AIDS, type Referee } from "../../lib/rooms/referee.ts";
import type { Room, RoomRound } from "../../lib/rooms/room.ts";
import { refereeOf, type RoundBoard } from "../../lib/rooms/round_types.ts";
import type { Database } from "../database/database.ts";
import { Latest } from "./latest.ts";
import type { RunKey } from "./runs.ts";
import { readTask } from "./store.ts";

export interface RefereedBoard {
  aid: Aid;
  board: RoundBoard;
  boardId: string;
  referee: Referee;
}

const BOARD_BYTES_KNOWN = 100e6;
/** For a referee that does not say, and for what any board takes besides. */
const USUAL_BYTES = { referee: 200e3, board: 10e3 };

function bytesOf({ referee }: RefereedBoard): number {
  return USUAL_BYTES.board + (referee.bytes ?? USUAL_BYTES.referee);
}

/** The boards that are being played, each with its referee, which is slow to make. */
export class RefereedBoards {
  #known = new Latest(BOARD_BYTES_KNOWN, bytesOf);

  constructor(private database: Database) {}

  /** Of a round, or of the task with that number. Null if the task's lesson has been replaced. */
  async withAid(key: RunKey, { lesson }: Room, of: RoomRound | number, aid: Aid): Promise<RefereedBoard | null> {
    const isTask = typeof of === "number";
    const name = `${key.id} ${key.round} ${aid} ${isTask ? `${lesson!.number} ${lesson!.setAt}` : ""}`;
    let refereed = this.#known.get(name);
    if (!refereed) {
      const board = (isTask ? await readTask(this.database, key.id, lesson!.number, of) : of)?.boards[aid];
      if (!board) return null;
      refereed = this.#known.get(name) ??
        { aid, board, boardId: checksum(JSON.stringify(board)), referee: refereeOf(board) };
    }
    return this.#known.set(name, refereed);
  }

  /** Whichever of the task's boards has that id. */
  async named(key: RunKey, room: Room, task: number, boardId?: string): Promise<RefereedBoard | null> {
    if (!boardId) return null;
    const boards = await Promise.all(AIDS.map((aid) => this.withAid(key, room, task, aid)));
    return boards.find((board) => board?.boardId === boardId) ?? null;
  }
}
