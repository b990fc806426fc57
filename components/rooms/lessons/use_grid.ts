import { useEffect, useState } from "preact/hooks";
import type { GridAnswer } from "../../../lib/rooms/lessons/grid.ts";
import { callApi, type CallFailure } from "../../platform/api.ts";
import { pause } from "../../platform/motion.ts";

const REFRESH_MS = 1500;

/** A room's grid, read again and again while it is on show: a pupil becomes stuck by time alone, with no event. */
export function useGrid(id: string, first?: GridAnswer): [grid: GridAnswer | undefined, trouble: CallFailure | null] {
  const [grid, setGrid] = useState(first);
  const [trouble, setTrouble] = useState<CallFailure | null>(null);
  useEffect(() => {
    let isWanted = true;
    const follow = async (): Promise<void> => {
      for (; isWanted; await pause(REFRESH_MS)) {
        if (document.hidden) continue;
        const answer = await callApi<GridAnswer>(`/rooms/${id}/lesson`);
        setTrouble(answer.ok ? null : answer.error);
        if (answer.ok) setGrid(answer.value);
      }
    };
    follow();
    return () => void (isWanted = false);
  }, [id]);
  return [grid, trouble];
}
