// A person's place in a room follows them to another device, by their personal code.
import { type Caller, type Holder, holds } from "../online/caller.ts";
import { type Room, withMember } from "./room.ts";

/** Where a player's number may stand for anyone in the room, this is the host's. */
export const THE_HOST = 0;

/** No caller has these. */
const NO_DEVICE: Holder = { token: "", browser: "" };

export function hasPerson({ members }: Room, person: number): boolean {
  return person === THE_HOST || members.some(({ player }) => player === person);
}

/**
 * A pupil's place leaves the device that had it, and a browser is one pupil, so whoever was using this one leaves it.
 * The host keeps her first device too, since that one may be the projector.
 */
export function moveToDevice(room: Room, person: number, holder: Holder, fromBrowser: boolean): Room {
  if (person === THE_HOST) {
    return fromBrowser && holder.browser === room.host.browser ? room : { ...room, otherHost: holder };
  }
  const members = room.members.map((member) =>
    fromBrowser && member.holder.browser === holder.browser ? { ...member, holder: NO_DEVICE } : member
  );
  return withMember({ ...room, members }, person, { holder });
}

/** Their work stays, for their personal code to open. */
export function leaveDevice(room: Room, player: number): Room {
  return withMember(room, player, { holder: NO_DEVICE });
}

/** For a code that is lost or in the wrong hands. Whoever has used it is out, but for the host who is asking. */
export function cancelCodes(room: Room, person: number, caller: Caller): Room {
  const cancelledCodes = { ...room.cancelledCodes, [person]: (room.cancelledCodes[person] ?? 0) + 1 };
  if (person !== THE_HOST) return { ...leaveDevice(room, person), cancelledCodes };
  const host = holds(caller, { holder: room.otherHost }) ? room.otherHost! : room.host;
  return { ...room, host, otherHost: null, cancelledCodes };
}
