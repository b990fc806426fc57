import type { Message } from "../messages/message.ts";
import type { RoundRecord } from "./results.ts";
import type { Room, RoomRound } from "./room.ts";

/** Format 1 had a title of ours in English, with its message beside it. */
type WithFormat1Title<Titled> = Omit<Titled, "title"> & { title: string; titleMessage?: Message };

type Format1 = Omit<Room, "format" | "round" | "removed" | "lostMs"> & {
  format: 1;
  race: WithFormat1Title<Omit<RoomRound, "number">> & { round: number } | null;
};

function roundFromFormat1({ round, title, titleMessage, ...rest }: NonNullable<Format1["race"]>): RoomRound {
  return { ...rest, number: round, title: titleMessage ?? title };
}

/** Reads a room as any release stored it. It is stored in today's format when it next changes. */
export function parseStoredRoom(json: string): Room {
  const room: Room | Format1 = JSON.parse(json);
  if (room.format === 2) return room;
  const { race, ...rest } = room;
  return { ...rest, format: 2, round: race && roundFromFormat1(race) };
}

export function parseStoredRecord(json: string): RoundRecord {
  const record: RoundRecord | WithFormat1Title<Omit<RoundRecord, "format">> = JSON.parse(json);
  if ("format" in record) return record;
  const { title, titleMessage, ...rest } = record;
  return { ...rest, format: 2, title: titleMessage ?? title };
}
