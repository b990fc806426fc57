import { createHash } from "node:crypto";

/**
 * The server draws a game's page for a newcomer, since saves stay in the browser. If a key in storage starts with this
 * script's `data-saves`, it marks the page, and the stylesheet holds that drawing back until the island has drawn the
 * right one. It is inline because it must run before the first paint, and it must have no `"`, `&` or `<`,
 * which rendering would escape.
 */
export const MARK_RETURNING: string = "try{document.documentElement.toggleAttribute('data-returning'," +
  "Object.keys(localStorage).some(key=>key.startsWith(document.currentScript.dataset.saves)))}catch{}";

/** What lets it through the content security policy. */
export const MARK_RETURNING_SOURCE: string = `'sha256-${createHash("sha256").update(MARK_RETURNING).digest("base64")}'`;
