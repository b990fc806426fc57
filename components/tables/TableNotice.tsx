import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TableConnection } from "../../client/tables/connection.ts";
import { Button } from "../ui/Button.tsx";
import { noticeFor } from "./notice.ts";

const TICK_MS = 500;

export function TableNotice({ connection }: { connection: TableConnection }): JSX.Element {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const notice = noticeFor(connection, connection.serverNow());
  const sending = !notice && connection.pending.value > 0;
  return (
    <div class="pointer-events-none absolute inset-x-2 top-1 z-30 flex justify-center" role="status">
      {sending && <p class="table-notice table-notice-late">Sending your move…</p>}
      {notice && (
        <div class="table-notice">
          <p class="min-w-0 wrap-anywhere">
            {notice.text}{" "}
            {notice.countdown !== undefined && <span role="timer" aria-live="off">{notice.countdown} s</span>}
          </p>
          {notice.action && (
            <Button kind="primary" class="shrink-0" onClick={notice.action.run}>{notice.action.label}</Button>
          )}
        </div>
      )}
    </div>
  );
}
