// Who is who, once homework has only made-up names. The server forgets the typed ones, and the teacher's browser keeps them.
import { CLASS_LIST_FORMAT } from "../../../lib/rooms/stored.ts";
import { SaveList } from "../../platform/storage.ts";

const classLists = new SaveList(CLASS_LIST_FORMAT);

/** By player. */
export function typedNamesIn(id: string): Record<number, string> {
  return classLists.at(id).read()?.names ?? {};
}

/** `until` is when the homework will be deleted. */
export function writeTypedNames(id: string, names: Record<number, string>, until: number): void {
  classLists.at(id).write({ names, until });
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
