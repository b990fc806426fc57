import assert from "node:assert/strict";
import { join } from "node:path";
import { provideTranslator } from "../../components/platform/messages.ts";
import { LANGUAGES } from "../../lib/messages/languages.ts";
import { translatorFor } from "../../server/language.ts";
import { ROOT } from "./environment.ts";
import { PUBLIC_SITE } from "./server.ts";

/** Makes `t` speak a language in this process, as a page or a request would. */
export function speak(language) {
  provideTranslator(() => translatorFor(language));
}

/** The `command` of a browser test whose pages are in the pseudo-language. */
export const PSEUDO_SITE = { ...PUBLIC_SITE, args: ["run", "-A", join(ROOT, "tests", "support", "pseudo_server.ts")] };

/** Names, and the English of `Intl`'s lists and dates. */
const NOT_FROM_CATALOGUES = [
  /https?:\S+/,
  "Rainy Day",
  ...Object.values(LANGUAGES).map(({ name }) => name),
  /\b(and|or|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b/,
];

function textsOnPage() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("script, style, noscript")) texts.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "title", "alt", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  return texts;
}

/** Text that leaves the screen, its button, or a box that cuts it off without an ellipsis. */
function overflowingTexts() {
  const SLACK = 2;
  const faults = [];
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const isShown = parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!/\p{L}/u.test(data) || !isShown || parentElement.closest(".sr-only, svg, option")) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    const inset = parseFloat(getComputedStyle(parentElement).fontSize) / 4;
    const watching = { across: true, down: true };
    for (let box = parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || style.clipPath !== "none") break;
      const isPage = box === document.documentElement;
      if (/auto|scroll/.test(style.overflowY) || isPage) watching.down = false;
      if (/overflow-(x-)?auto/.test(box.className)) watching.across = false;
      if (!isPage && style.overflowX === "visible" && !box.matches("button, .button, .choice, .card")) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const across = Math.max(left - text.left, text.right - right);
      const down = Math.max(top - text.top, text.bottom - bottom) - inset;
      if (watching.across && across > SLACK || watching.down && down > SLACK) faults.push(data.trim());
      if (style.position === "fixed") break;
    }
  }
  return [...new Set(faults)];
}

export async function assertTextFits(page) {
  await page.evaluate(() => document.fonts.ready);
  assert.deepEqual(await page.evaluate(overflowingTexts), [], "text overflows");
}

/** For a page in the pseudo-language. `names` are the strings or patterns that are the same in every language. */
export async function assertAllTranslated(page, names = []) {
  const patterns = [...names, ...NOT_FROM_CATALOGUES].map((name) => name.source ?? RegExp.escape(name));
  const allowed = new RegExp(patterns.sort((a, b) => b.length - a.length).join("|"), "g");
  const texts = await page.evaluate(textsOnPage);
  const leftOver = texts.filter((text) => /[a-z]{2}/i.test(text.replace(allowed, " ")));
  assert.deepEqual([...new Set(leftOver)], [], "text comes from no catalogue");
  await assertTextFits(page);
}
