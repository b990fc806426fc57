import { useLayoutEffect, useState } from "preact/hooks";
import { Connection } from "./connection.ts";

/** Whole seconds until `time` by the server's clock, and 0 from then on. The caller is drawn again as each passes. */
export function useSecondsUntil(connection: Pick<Connection, "serverNow">, time: number | null | undefined): number {
  const [, redraw] = useState({});
  const ms = Math.max(0, (time ?? 0) - connection.serverNow());
  useLayoutEffect(() => {
    if (ms === 0) return;
    const timer = setTimeout(() => redraw({}), ms % 1000 + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(ms / 1000);
}

/** Clocks stop while the site is down, but not for one device's lost link. A page that is cut off cannot tell which. */
export function isTimeKnown({ trouble }: Pick<Connection, "trouble">): boolean {
  return trouble.value === null;
}
