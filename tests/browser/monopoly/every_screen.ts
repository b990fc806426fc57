import { builtTo, card, DARK_BLUE, hoard, ORANGE } from "../../lib/monopoly/positions.ts";
import { button, loadDice, openGame, square } from "./page.ts";

/**
 * Opens each screen, dialog and menu of a game on one device. `textOf(code)` gives a message as the page has it, and
 * `look(page, name)` is called at each stop.
 */
export async function visitEveryScreen(open, context, textOf, look) {
  let page;
  const press = (code) => button(page, textOf(code)).last().click();
  const main = () => page.locator('[data-main][aria-disabled="false"]');
  const lookAtDialog = async (name) => {
    await page.locator("dialog[open]").last().waitFor();
    await look(page, name);
  };
  const lookAndClose = async (name) => {
    await lookAtDialog(name);
    await page.keyboard.press("Escape");
    await page.locator("dialog[open]").waitFor({ state: "detached" });
  };
  const choose = async (code) => {
    await press("monopoly.menu.title");
    await page.getByRole("menu").getByText(textOf(code), { exact: true }).click();
  };
  const throwAndLook = async (name, dice, ...cards) => {
    await main().waitFor();
    await loadDice(page, dice, ...cards);
    await main().click();
    await page.getByRole("log").locator("p").nth(1).waitFor({ state: "attached" });
    await main().waitFor();
    await page.locator(".mono-centre-card > *").waitFor();
    await look(page, name);
  };
  const resume = async (fields) => {
    await page.context().close();
    page = await openGame(open, fields, context);
  };

  page = await open("/monopoly", context);
  await look(page, "set-up");
  await page.getByRole("button", { name: textOf("turns.changePlayers") }).click();
  await page.locator("dialog [aria-expanded]").first().click();
  await lookAndClose("players");
  await page.getByRole("button", { name: textOf("turns.changeRules") }).click();
  await page.getByRole("radio", { name: textOf("monopoly.preset.junior.name") }).check();
  await page.getByText(textOf("monopoly.option.parkingPot.name")).click();
  await lookAndClose("rules");
  await look(page, "set-up with house rules");
  await page.goto("/monopoly/town");
  await page.getByText(textOf("monopolyTown.stories")).click();
  await look(page, "town");
  await press("monopolyTown.paste.title");
  await lookAndClose("list of streets");

  const options = { auctions: true, parkingPot: true, roundLimit: 30, minuteLimit: 60 };
  const deeds = { 0: [...ORANGE, 5, 12, 37], 1: [39, 15, 28, 6] };
  await resume({
    seats: 4,
    options,
    deeds,
    levels: builtTo(ORANGE, 5, 4, 4),
    mortgaged: [12, 6],
    cards: { 0: ["chest"] },
  });
  await choose("monopoly.option.liveOdds.name");
  await choose("monopoly.option.advice.name");
  await look(page, "play");
  await press("monopoly.menu.title");
  await look(page, "menu");
  await page.keyboard.press("Escape");
  for (const entry of ["callTime", "changeToken", "help", "wins", "leave"]) {
    await choose(`monopoly.menu.${entry}`);
    await lookAndClose(entry);
  }
  for (const code of ["side.build", "side.advice", "games.open"]) {
    await press(`monopoly.${code}`);
    await lookAndClose(code);
  }
  await press("monopoly.board.whole");
  await look(page, "whole board");
  for (const index of [10, 12, 18, 39]) {
    await square(page, index).getByRole("button").click();
    await lookAndClose(`square ${index}`);
  }
  await press("monopoly.side.trade");
  await look(page, "empty trade");
  for (const index of [37, 12, 15]) await square(page, index).getByRole("button").click();
  await look(page, "trade");
  await press("monopoly.trade.send");
  await lookAtDialog("offer");
  await press("monopoly.trade.accept");
  await button(page, textOf("monopoly.answer.keepMortgages")).waitFor();
  await look(page, "takeover");
  await main().click();
  await throwAndLook("purchase", [1, 2]);
  await press("monopoly.answer.decline");
  await button(page, textOf("monopoly.answer.pass")).waitFor();
  await look(page, "auction");
  await press("monopoly.side.log");
  await lookAndClose("log");

  await resume({ seats: 8, jailed: { 0: 0 }, cards: { 0: ["chance"] }, options: { theme: "disney" } });
  await look(page, "jail");
  await press("monopoly.answer.useCard");
  await throwAndLook("card", [3, 4], card("chest", { effect: "repairs" }));

  await resume({ at: [36], cash: [400], deeds: { 0: [5, 11, 21], 1: DARK_BLUE }, levels: builtTo(DARK_BLUE, 2) });
  await throwAndLook("bill", [1, 2]);
  await main().click();
  await button(page, textOf("monopoly.answer.endTurn")).waitFor();
  await look(page, "receipt");

  const short = hoard(1, 31);
  await resume({ ...short, deeds: { ...short.deeds, 0: ORANGE }, options: { auctions: true, theme: "world" } });
  await press("monopoly.side.build");
  await page.getByRole("dialog").getByRole("button", { name: textOf("monopoly.side.build") }).click();
  await button(page, textOf("monopoly.answer.pass")).waitFor();
  await look(page, "shortage");

  await resume({ seats: 2, at: [36], cash: [10], deeds: { 1: DARK_BLUE }, levels: builtTo(DARK_BLUE, 5) });
  await throwAndLook("ruin", [1, 2]);
  await main().click();
  await lookAtDialog("bankruptcy");
  await press("monopoly.answer.goBankrupt");
  await button(page, textOf("monopolyDialog.results.review")).waitFor();
  await look(page, "results");

  // A review needs a game that was played from its start.
  await page.context().close();
  page = await open("/monopoly", { ...context, seed: 3 });
  await press("monopoly.setup.play");
  await choose("monopoly.menu.bots.fast");
  await choose("monopoly.menu.leave");
  await press("monopoly.leave.confirm");
  await press("monopoly.answer.pause");
  await look(page, "bots");
  await choose("monopoly.menu.callTime");
  await press("monopoly.callTime.confirm");
  await press("monopoly.answer.goOn");
  await press("monopolyDialog.results.review");
  await page.getByText(textOf("monopolyDialog.review.turningPoints")).waitFor();
  await look(page, "review");
}
