import { computed, effect } from "@preact/signals";
import type { GameTypes } from "../../lib/turns/mod.ts";
import type { Session } from "./session.ts";

/** Safari grants a lock only during a gesture, and a click is one whatever the pointer. */
const SIGNS_OF_PLAY = ["pointerup", "click", "keydown", "visibilitychange"];
/** A game that nobody has touched for this long has been left, and should not run the battery down. */
const IDLE_MS = 10 * 60_000;

/**
 * Keeps the screen on while people wait for their turn, where the browser allows. An `untouched` screen is there to be
 * watched, so it is never taken to have been left. Returns the function that stops.
 */
export function keepScreenAwake({ untouched }: { untouched: boolean }): () => void {
  let [wanted, asking] = [false, false];
  let lock: WakeLockSentinel | undefined;
  let idle: ReturnType<typeof setTimeout>;
  const release = (): void => {
    wanted = false;
    lock?.release();
    lock = undefined;
  };
  const renew = async (): Promise<void> => {
    clearTimeout(idle);
    if (document.hidden) return release();
    wanted = true;
    if (!untouched) idle = setTimeout(release, IDLE_MS);
    if (asking || lock && !lock.released) return;
    asking = true;
    // It is refused without a gesture or on a low battery, and can be taken away. The next sign of play asks again.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (!wanted) release();
  };
  for (const type of SIGNS_OF_PLAY) document.addEventListener(type, renew);
  renew();
  return () => {
    for (const type of SIGNS_OF_PLAY) document.removeEventListener(type, renew);
    clearTimeout(idle);
    release();
  };
}

/** Keeps it on for as long as this session's game is not over. */
export function stayAwakeDuring({ frame }: Pick<Session<GameTypes>, "frame">): () => void {
  const playing = computed(() => frame.value.outcome === null);
  const onlooking = computed(() => frame.value.held.length === 0);
  return effect(() => playing.value ? keepScreenAwake({ untouched: onlooking.value }) : undefined);
}
