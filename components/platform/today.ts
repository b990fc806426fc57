import { signal } from "@preact/signals";

/** One timer set for midnight would be late on a device that has slept or changed its time zone. */
const LOOK_EVERY_MS = 10_000;

function localDate(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

const lastSeen = signal(localDate());

if (typeof document !== "undefined") {
  const look = (): void => void (lastSeen.value = localDate());
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
}

/** The date where the player is, as 2026-03-14. A component that asks for it is drawn again when it changes. */
export function today(): string {
  void lastSeen.value;
  return localDate();
}
