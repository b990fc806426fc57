// Blockly is three times the size of the rest of the page, so it is fetched only for a level that needs it.
import { asset } from "fresh/runtime";
import type * as BlocklyCore from "blockly/core";
import { loadScript } from "../../../platform/lazy.ts";
import { hasMessage, pageLanguage, t } from "../../../platform/messages.ts";

declare global {
  /** Once `loadBlockly` is done. */
  var Blockly: typeof BlocklyCore;
}

export const BLOCKLY_MEDIA = "/blockly/";

export async function loadBlockly(): Promise<void> {
  await Promise.all([
    loadScript(asset("/blockly/blockly.js")),
    // Blocks are measured once, so their font must be there first.
    document.fonts.load(`bold 1em ${getComputedStyle(document.body).fontFamily}`, t("ui.close")).catch(() => {}),
  ]);
  await loadScript(asset(`/messages/${pageLanguage()}/blockly.js`));
  // Its own catalogues are still in English for much of what the keyboard brings up, so ours have those words.
  for (const key of Object.keys(Blockly.Msg)) {
    const code = `programs.blockly.${key}`;
    if (hasMessage(code)) Blockly.Msg[key] = t(code);
  }
}

/** Has the service worker keep Blockly, which it leaves out for those who never open these pages. */
export function keepBlocklyOffline(): void {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-blockly"));
}
