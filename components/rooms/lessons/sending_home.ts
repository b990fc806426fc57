import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import { datesAfter, type Pace } from "../../../lib/rooms/lessons/lesson.ts";
import { callApi } from "../../platform/api.ts";
import { typedNamesIn, writeTypedNames } from "./class_list.ts";

/** To be awaited before a pace is sent, which may delete the names or move their day. Gives the reason if it fails. */
export async function keepTypedNames(id: string, pace: Pace): Promise<string | null> {
  if (!pace.days) return null;
  const room = await callApi<RoomAnswer>(`/rooms/${id}`);
  if (!room.ok) return room.error.sentence;
  const { players, now } = room.value;
  const names = { ...typedNamesIn(id) };
  for (const { player, typedName } of pace.madeUpNames ? players : []) if (typedName) names[player] = typedName;
  const until = datesAfter(pace, { setAt: now, deletedAt: null }, now).deletedAt!;
  if (Object.keys(names).length > 0) writeTypedNames(id, names, until);
  return null;
}
