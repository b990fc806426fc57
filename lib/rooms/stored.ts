import * as v from "valibot";
import type { Message } from "../messages/message.ts";
import { wholeNumber } from "../parse.ts";
import { ROOM_SAVES, type SaveFormat } from "../saves.ts";
import type { RoundRecord } from "./results.ts";
import type { Room, RoomRound } from "./room.ts";

/** Format 1 had a title of ours in English, with its message beside it. */
type WithFormat1Title<Titled> = Omit<Titled, "title"> & { title: string; titleMessage?: Message };

type Format2 = Omit<Room, "format" | "otherHost" | "cancelledCodes" | "lesson"> & { format: 2 };

type Format1 = Omit<Format2, "format" | "round" | "removed" | "lostMs"> & {
  format: 1;
  race: WithFormat1Title<Omit<RoomRound, "number">> & { round: number } | null;
};

function roundFromFormat1({ round, title, titleMessage, ...rest }: NonNullable<Format1["race"]>): RoomRound {
  return { ...rest, number: round, title: titleMessage ?? title };
}

function fromFormat1({ race, ...rest }: Format1): Format2 {
  return { ...rest, format: 2, round: race && roundFromFormat1(race), removed: [], lostMs: 0 };
}

/** Reads a room as any release stored it. It is stored in today's format when it next changes. */
export function parseStoredRoom(json: string): Room {
  const room: Room | Format2 | Format1 = JSON.parse(json);
  if (room.format === 3) return room;
  const older = room.format === 1 ? fromFormat1(room) : room;
  return { ...older, format: 3, otherHost: null, cancelledCodes: {}, lesson: null };
}

export function parseStoredRecord(json: string): RoundRecord {
  const record: RoundRecord | WithFormat1Title<Omit<RoundRecord, "format">> = JSON.parse(json);
  if ("format" in record) return record;
  const { title, titleMessage, ...rest } = record;
  return { ...rest, format: 2, title: titleMessage ?? title };
}

/** The names that pupils typed, by player, and when their homework is deleted. */
export const CLASS_LIST_FORMAT: SaveFormat<{ names: Record<string, string>; until: number }> = {
  name: `${ROOM_SAVES}class-list`,
  schema: v.object({ names: v.record(v.string(), v.string()), until: wholeNumber(0) }),
};

/** Which of a device's profiles is which player of a room. */
export interface DevicePlaces {
  /** The place that the browser holds. */
  held: { profile: string; player: number } | null;
  /** Those who have handed the device on, each with the personal code that brings them back. */
  waiting: { profile: string; player: number; code: string }[];
}

const place = { profile: v.string(), player: wholeNumber(1) };

export const DEVICE_PLACES_FORMAT: SaveFormat<DevicePlaces> = {
  name: `${ROOM_SAVES}places`,
  schema: v.object({ held: v.nullable(v.object(place)), waiting: v.array(v.object({ ...place, code: v.string() })) }),
};

/** Moves that a page has shown, and the server is not known to have. */
export interface UnsentMoves {
  /** For a task, the number of its lesson. */
  round: number;
  /** For a task, the board that they were made on. */
  boardId?: string;
  /** How many of the player's moves came before these. */
  from: number;
  moves: unknown[];
  /** They have been held up by a lost connection. */
  wasCutOff: boolean;
}

export const UNSENT_MOVES_FORMAT: SaveFormat<UnsentMoves> = {
  name: `${ROOM_SAVES}unsent-moves`,
  schema: v.object({
    round: wholeNumber(1),
    boardId: v.optional(v.string()),
    from: wholeNumber(0),
    moves: v.array(v.unknown()),
    wasCutOff: v.boolean(),
  }),
};

/** The body of a request about a task, which the server is not known to have. */
export type KeptRequest = { lesson: number } & Record<string, unknown>;

export const KEPT_REQUEST_FORMAT: SaveFormat<KeptRequest> = {
  name: `${ROOM_SAVES}kept-request`,
  schema: v.looseObject({ lesson: wholeNumber(1) }),
};
