// Who is who, once homework has only made-up names. The server forgets the typed ones, and the teacher's browser keeps them.
import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import { datesAfter, type Pace } from "../../../lib/rooms/lessons/lesson.ts";
import { CLASS_LIST_FORMAT } from "../../../lib/rooms/stored.ts";
import { callApi } from "../../platform/api.ts";
import { SaveList } from "../../platform/storage.ts";

const classLists = new SaveList(CLASS_LIST_FORMAT);

/** By player. */
export function typedNamesIn(id: string): Record<number, string> {
  return classLists.at(id).read()?.names ?? {};
}

/** To be awaited before a pace is sent, which may delete the names or move their day. Gives the reason if it fails. */
export async function keepTypedNames(id: string, pace: Pace): Promise<string | null> {
  if (!pace.days) return null;
  const room = await callApi<RoomAnswer>(`/rooms/${id}`);
  if (!room.ok) return room.error.sentence;
  const { players, now } = room.value;
  const names = { ...typedNamesIn(id) };
  for (const { player, typedName } of pace.madeUpNames ? players : []) if (typedName) names[player] = typedName;
  const until = datesAfter(pace, { setAt: now, deletedAt: null }, now).deletedAt!;
  if (Object.keys(names).length > 0) classLists.at(id).write({ names, until });
  return null;
}

export function forgetTypedNames(id: string): void {
  classLists.at(id).remove();
}

/** Those of homework that has been deleted. */
export function forgetOldTypedNames(now: number): void {
  for (const { id, value } of classLists.all()) if (value.until <= now) forgetTypedNames(id);
}

/** For the host's own pages, never the projector. */
export function withTypedNames<Player extends { player: number; name: string }>(
  id: string,
  players: Player[],
): Player[] {
  const names = typedNamesIn(id);
  return players.map((one) => {
    const typed = names[one.player] ?? one.name;
    return typed === one.name ? one : { ...one, name: `${typed} (${one.name})` };
  });
}
