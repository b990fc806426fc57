import { MONOPOLY_FORMAT } from "../../../lib/monopoly/saves.ts";
import { tokenIdsOf } from "../../../lib/monopoly/town.ts";
import { makeSave, parseSave } from "../../../lib/saves.ts";
import { position, randomsFor } from "../../lib/monopoly/positions.ts";
import { readSaves } from "../../support/saves.ts";

export const NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"];
const KEY = "monopoly/test";

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
export const dialog = (page, name) => page.getByRole("dialog", { name });
export const logLine = (page, text) => page.getByRole("log").getByText(text).last();
export const headline = (page, text) => page.getByRole("status").filter({ hasText: text });
export const square = (page, index) => page.locator(".mono-square").nth(index);

/** Waits until the main button offers `label`, and can be pressed. */
export async function ready(page, label) {
  const main = page.locator('[data-main][aria-disabled="false"]', { hasText: label });
  await main.waitFor();
  return main;
}

export async function choose(page, menuItem) {
  await button(page, "Game menu").click();
  await page.getByRole("menu").getByText(menuItem).click();
}

export function gameText({ bots = {}, names = NAMES, state: changes, ...fields }) {
  const state = { ...position(fields), ...changes };
  const players = state.players.map((_, seat) => ({
    name: names[seat],
    token: tokenIdsOf(state.options)[seat],
    bot: bots[seat] ?? null,
    unnamed: names[seat] === "Racer" || undefined,
  }));
  const log = [{ type: "roundBegan", round: 1, worths: state.players.map(({ cash }) => cash) }];
  return makeSave(MONOPOLY_FORMAT, { options: state.options, players, state, log });
}

/** Resumes a saved game in the given position. */
export async function openGame(open, fields, context = {}) {
  const page = await open("/monopoly?game=test", {
    ...context,
    saves: { [KEY]: gameText(fields) },
  });
  await page.locator("[data-main]").waitFor();
  return page;
}

export async function savedState(page) {
  return parseSave(MONOPOLY_FORMAT, (await readSaves(page))[KEY]).value.state;
}

/** Loads the dice for the next throws. */
export async function loadDice(page, dice, ...cards) {
  const numbers = randomsFor(await savedState(page), dice, cards);
  await page.evaluate((numbers) => void (Math.random = () => numbers.shift() ?? 0), numbers);
}

export async function throwDice(page, dice, ...cards) {
  const main = await ready(page, /Throw|Try/);
  await loadDice(page, dice, ...cards);
  await main.click();
}

export async function press(page, label) {
  await (await ready(page, label)).click();
}
