import { type Signal, signal } from "@preact/signals";

/** What follows the # in the address: "" for the welcome screen, a screen's name, or "play/" and a puzzle's. */
export const place: Signal<string> = signal(typeof location === "undefined" ? "" : location.hash.slice(1));

/** Keeps `place` in step with the browser's history. Returns the function that stops it. */
export function followHistory(): () => void {
  const update = (): void => void (place.value = location.hash.slice(1));
  // Fresh marks the first entry as its own, and would reload the page on coming back to it.
  history.replaceState({ cameFrom: history.state?.cameFrom }, "");
  addEventListener("popstate", update);
  return () => removeEventListener("popstate", update);
}

function addressOf(to: string): string {
  return to ? `#${to}` : location.pathname;
}

export function goTo(to: string): void {
  history.pushState({ cameFrom: place.value }, "", addressOf(to));
  place.value = to;
}

/** Leaves no entry in the history, so that Back skips the levels just played. */
export function switchTo(to: string): void {
  if (history.state?.cameFrom === to) return history.back();
  history.replaceState(history.state, "", addressOf(to));
  place.value = to;
}

/** For someone who arrived by a link to this screen, back is the welcome screen. */
export function goBack(): void {
  if (history.state?.cameFrom !== undefined) history.back();
  else switchTo("");
}
