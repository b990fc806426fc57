// Runs on every page. It fills in what the server cannot know, for pages that have no island.
import type { LastingFiles } from "../../lib/lasting_files.ts";
import { scanAsOnLastPage } from "../access/scanner_loader.ts";
import "../platform/offline.ts";
import "../platform/page_translation.ts";
import "../platform/press_guard.ts";
import { hasSaves } from "../platform/under_way.ts";
import "./language_switch.ts";

// The build defines this.
declare const LASTING_FILES: LastingFiles;
globalThis.lastingFiles = LASTING_FILES;

scanAsOnLastPage();

// An Arabic or Persian keypad types its own digits, and every code and sum here is in Western ones.
addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.inputMode !== "numeric") return;
  const western = target.value.replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  if (western !== target.value) target.value = western;
}, true);

/** Back shows a page as the browser kept it, from before a table was made or a maze uploaded. */
async function refreshList(): Promise<void> {
  const list = document.querySelector("[data-refresh-on-back]");
  if (!list) return;
  // The query gets past the copy that is kept for playing offline.
  const response = await fetch(`${location.pathname}?latest`, { cache: "no-store" });
  const latest = new DOMParser().parseFromString(await response.text(), "text/html");
  list.replaceWith(latest.querySelector("[data-refresh-on-back]") ?? list);
}

function adviseSafari(): void {
  // Only Safari has this property, and it is true once the site is on the Home Screen.
  const mayBeErased = (navigator as { standalone?: boolean }).standalone === false && hasSaves();
  document.querySelector("[data-safari-advice]")?.toggleAttribute("hidden", !mayBeErased);
}

// Also fires on coming back to a page that the browser kept.
addEventListener("pageshow", ({ persisted }) => {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // With no connection, the list stays as it was.
  if (persisted || navigation?.type === "back_forward") refreshList().catch(() => {});
  adviseSafari();
});
