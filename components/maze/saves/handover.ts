// Choosing a language reloads the page. These carry across that reload what no address or save holds.
import { readTabValue, writeTabValue } from "../../platform/storage.ts";

/** `value` is asked for as the page goes, and only once a language has been chosen. */
export function handOver(name: string, value: () => string): void {
  addEventListener("submit", ({ target }) => {
    if (!(target as Element).closest("[data-language-switch]")) return;
    addEventListener("pagehide", () => writeTabValue(name, value()), { once: true });
  });
}

/** What the page in the last language handed over, or "". It is given once, and not kept. */
export function takeHandover(name: string): string {
  const value = readTabValue(name) ?? "";
  if (value) writeTabValue(name, "");
  return value;
}
