import { CANDY_LAND_FORMAT } from "../../../lib/candyland/saves.ts";
import { sameCard } from "../../../lib/candyland/boards.ts";
import { BOARDS, candyLand } from "../../../lib/candyland/mod.ts";
import { TOKENS } from "../../../lib/candyland/state.ts";
import { parseWith } from "../../../lib/parse.ts";
import { makeSave } from "../../../lib/saves.ts";
import { startMatch } from "../../../lib/turns/match.ts";

export const NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay"];

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const caption = (page, text) => page.getByRole("status").getByText(text, { exact: true });
export const standings = (page) =>
  page.getByRole("list", { name: "Where everyone is" }).locator("li").allTextContents();
export const spoken = (page) => page.evaluate(() => globalThis.spoken.map(({ text }) => text));

const ENGLISH_VOICE = { name: "Daniel", lang: "en-GB", localService: true };

function fakeVoices(voices) {
  // A voice that never finishes a line, as on some systems.
  globalThis.spoken = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => utterance.text && globalThis.spoken.push(utterance);
}

/** Resumes a saved game with tokens at `positions`, where the next draws will be `cards`. */
export async function openGame(
  open,
  { positions, cards = [], options = {}, bots = [], names = NAMES, unnamed, voices = [ENGLISH_VOICE], ...context },
) {
  const players = positions.map((_, seat) => (
    { name: names[seat], token: TOKENS[seat], bot: bots.includes(seat) ? "normal" : null, unnamed }
  ));
  const match = startMatch(candyLand, players, parseWith(candyLand.optionsSchema, options).value, {});
  const save = makeSave(CANDY_LAND_FORMAT, { ...match, state: { ...match.state, positions } });

  const { deck } = BOARDS[match.options.board];
  const draws = cards.map((name) => {
    const wanted = deck.some(({ sweet }) => sweet === name) ? { sweet: name } : { colour: name, count: 1 };
    return (deck.findIndex((card) => sameCard(card, wanted)) + 0.5) / deck.length;
  });
  const page = await open("/candyland?game=test", {
    ...context,
    saves: { "candyland/test": save },
    before: (page) => page.addInitScript(fakeVoices, voices),
  });
  await page.locator(".candy-pawn").first().waitFor();
  await page.evaluate((draws) => void (Math.random = () => draws.shift() ?? 0), draws);
  return page;
}

/** Where a square's middle is on the screen. */
export function squareOnScreen(page, layout, square) {
  return page.locator(".candy-camera").first().evaluate(async (camera, { x, y }) => {
    await Promise.all(camera.getAnimations().map(({ finished }) => finished));
    const point = new DOMPoint(x, y).matrixTransform(camera.getScreenCTM());
    return { x: point.x, y: point.y };
  }, layout.centres[square]);
}
