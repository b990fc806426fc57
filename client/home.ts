import type { GameId } from "../lib/games.ts";
import { isUnderWay } from "./under_way.ts";

// Also fires on coming back to a page that the browser kept.
addEventListener("pageshow", () => {
  for (const label of document.querySelectorAll<HTMLElement>("[data-play-label]")) {
    label.textContent = isUnderWay(label.dataset.playLabel as GameId) ? "Continue" : "Play";
  }
});
