// A room gives a browser one place, and children may share a browser. This keeps each child's place for them.
import { useEffect } from "preact/hooks";
import type { GameId } from "../../lib/games.ts";
import { type Profile, profileNamed } from "../../lib/players/profiles.ts";
import type { CodesAnswer } from "../../lib/rooms/answer.ts";
import { joinRefusal } from "../../lib/rooms/members.ts";
import { DEVICE_PLACES_FORMAT, type DevicePlaces } from "../../lib/rooms/stored.ts";
import { callApi, type CallFailure, isGone, postUntilAnswered } from "../platform/api.ts";
import { t } from "../platform/messages.ts";
import { revisionOf, SaveEntry } from "../platform/storage.ts";
import { currentProfile, currentProfileId, keepProfiles, profiles, profileWithId } from "../players/profiles.ts";
import { earnSticker } from "../stickers/earning.ts";
import type { RoomConnection } from "./connection.ts";

function placesIn(room: string): DevicePlaces {
  return new SaveEntry(DEVICE_PLACES_FORMAT, room).read() ?? { held: null, waiting: [] };
}

function changePlaces(room: string, changes: Partial<DevicePlaces>): void {
  new SaveEntry(DEVICE_PLACES_FORMAT, room).write({ ...placesIn(room), ...changes });
}

function waitingBesides(room: string, player: number): DevicePlaces["waiting"] {
  return placesIn(room).waiting.filter((one) => one.player !== player);
}

export function holdPlace(room: string, player: number, profile: string): void {
  keepProfiles();
  changePlaces(room, { held: { profile, player }, waiting: waitingBesides(room, player) });
}

/**
 * Whose place the browser holds, or undefined if they have been removed. A place that a typed code has just opened goes
 * by its name, as a table's seat does.
 */
export function profileInRoom({ id, answer }: RoomConnection): Profile | undefined {
  revisionOf(DEVICE_PLACES_FORMAT).value;
  const [{ players, you }, { held }] = [answer.value, placesIn(id)];
  if (held?.player === you) return profileWithId(held.profile);
  const own = players.find(({ player }) => player === you);
  return (own && profileNamed(profiles.value, own.name)) ?? currentProfile.value;
}

/** For a page that has just opened. */
export function notePlace(connection: RoomConnection): void {
  const [{ you }, profile] = [connection.answer.peek(), profileInRoom(connection)];
  if (you !== null && profile) holdPlace(connection.id, you, profile.id);
}

/** The sticker waits until the place is noted, since another tab may be opening it for another child. */
export function useRoomSticker({ id, answer }: RoomConnection, game: GameId | null, win: string): void {
  revisionOf(DEVICE_PLACES_FORMAT).value;
  const { held } = placesIn(id);
  const owner = held?.player === answer.value.you ? profileWithId(held.profile)?.id : undefined;
  useEffect(() => {
    if (game && owner) earnSticker(game, `room/${id}/${held!.player}/${win}`, owner);
  }, [game, win, owner]);
}

export function noteNoPlace(room: string): void {
  if (placesIn(room).held) changePlaces(room, { held: null });
}

export function waitingPlaceOf(room: string, profile: string): DevicePlaces["waiting"][number] | undefined {
  return placesIn(room).waiting.findLast((one) => one.profile === profile);
}

/** Resolves to whether that child had a place waiting, and the browser now holds it. */
export async function takeBackPlace(
  room: string,
  profile: string,
  onTrouble: (why: CallFailure) => void = () => {},
): Promise<boolean> {
  const own = waitingPlaceOf(room, profile);
  if (!own) return false;
  const joined = await postUntilAnswered("/rooms/join", { code: own.code }, onTrouble);
  if (joined.ok) holdPlace(room, own.player, own.profile);
  // The teacher has cancelled that code, and trying it again would count as guessing.
  else if (isGone(joined.error)) changePlaces(room, { waiting: waitingBesides(room, own.player) });
  return joined.ok;
}

/** Keeps the place for its owner, and frees the browser for the child who is playing. Resolves to any refusal. */
export async function handOn(connection: RoomConnection): Promise<string | null> {
  const { id } = connection;
  const owner = profileInRoom(connection);
  const codes = await callApi<CodesAnswer>(`/rooms/${id}/codes`, { of: "self" });
  if (!codes.ok) return codes.error.sentence;
  const [{ player, code }] = codes.value.codes;
  if (owner) changePlaces(id, { waiting: [...waitingBesides(id, player), { profile: owner.id, player, code }] });
  if (await takeBackPlace(id, currentProfileId.peek(), (why) => connection.trouble.value = why)) return null;
  // The room's page would then let neither child in.
  const { locked, players } = connection.answer.peek();
  const closed = joinRefusal({ locked, members: players });
  return closed ? t(closed) : connection.tryRequest({ type: "leave-device", player });
}
