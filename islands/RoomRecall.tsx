import "../components/common.ts";
import { useEffect, useState } from "preact/hooks";
import { RoomConnection } from "../components/rooms/connection.ts";
import type { RoomAnswer } from "../lib/rooms/answer.ts";

/** Sits on the page of a room's table, and takes the player back to the room when the host calls or deals again. */
export default function RoomRecall({ id, answer }: { id: string; answer: RoomAnswer }): null {
  const [connection] = useState(() => new RoomConnection(id, answer));
  useEffect(() => connection.open(), []);
  const { status, deal } = connection.answer.value;
  const isCalledBack = connection.isOut || status !== "tables" || deal!.tables[0]?.id !== answer.deal!.tables[0]?.id;
  useEffect(() => void (isCalledBack && location.replace(`/r/${id}`)), [isCalledBack]);
  return null;
}
