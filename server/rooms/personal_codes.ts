import { message } from "../../lib/messages/message.ts";
import type { CodesAnswer } from "../../lib/rooms/answer.ts";
import { THE_HOST } from "../../lib/rooms/devices.ts";
import { isRoomHost, memberFor } from "../../lib/rooms/room.ts";
import { ChangeQueue } from "../change_queue.ts";
import type { Database } from "../database/database.ts";
import { hashPersonalCode, personalCode, storingPersonalCodes } from "../join_codes.ts";
import { hashSecret } from "../secrets.ts";
import { requireRight, type RoomService } from "./room_service.ts";
import { requiringVersion } from "./store.ts";

/**
 * Gives out the codes with which people go on from another device. Only their hashes are stored. They are worked out
 * from the secret of whoever asks, so a slip that is printed again has the same code.
 */
export class PersonalCodes {
  #queue = new ChangeQueue(message("room.busy"));

  constructor(private database: Database, private service: RoomService) {}

  issue(id: string, secret: string | null, of: "self" | "players"): Promise<CodesAnswer> {
    const caller = secret && hashSecret(secret);
    return this.#queue.untilStored(id, async () => {
      const { room } = await this.service.read(id);
      const byHost = isRoomHost(room, caller);
      requireRight(room, caller, byHost || of === "self");
      const people = of === "players" ? room.members.map(({ player }) => player) : [
        byHost ? THE_HOST : memberFor(room, caller)!.player,
      ];
      const codes = people.map((player) => (
        { player, code: personalCode(secret!, `${id} ${player} ${room.cancelledCodes[player] ?? 0}`) }
      ));
      const hashed = await Promise.all(
        codes.map(async ({ player, code }) => ({ player, hash: await hashPersonalCode(code) })),
      );
      const storing = storingPersonalCodes(id, hashed, byHost, room.version);
      return await this.database.batch([requiringVersion(id, room), ...storing]) ? { codes } : null;
    });
  }
}
