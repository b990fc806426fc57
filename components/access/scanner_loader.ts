// Starts the scanner, a plain script that only a switch's user downloads. The page's switch bar holds the setting.
import type { Switches } from "../../lib/players/profiles.ts";

/** For pages with no island, which do not know who is playing. It is no save, so it is outside their prefix. */
const LAST_SETTING = "rainy-day.switches";

/** The scanner keeps a switch's keys and clicks from the page, and sends this event to the window in their place. */
export const SWITCH_PRESS = "switchpress";

export function switchBar(): HTMLElement {
  return document.querySelector("[data-scanner]")!;
}

function scanBy(setting: string): void {
  const bar = switchBar();
  if ((bar.dataset.switches ?? "") === setting) return;
  bar.dataset.switches = setting;
  bar.dispatchEvent(new Event("change"));
  if (!bar.querySelector("script")) {
    bar.append(Object.assign(document.createElement("script"), { src: bar.dataset.scanner }));
  }
}

export function scanWith(switches: Switches | undefined): void {
  scanBy(switches ? JSON.stringify(switches) : "");
  try {
    if (switches) localStorage.setItem(LAST_SETTING, JSON.stringify(switches));
    else localStorage.removeItem(LAST_SETTING);
  } catch {
    // With storage blocked, no player is remembered either.
  }
}

export function scanAsOnLastPage(): void {
  try {
    scanBy(localStorage.getItem(LAST_SETTING) ?? "");
  } catch {
    // As above.
  }
}
