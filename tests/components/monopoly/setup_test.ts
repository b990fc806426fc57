import assert from "node:assert/strict";
import { describeRules, firstMonopolySetup, playersFor } from "../../../components/monopoly/setup/setup.ts";
import standard from "../../../lib/monopoly/themes/standard.ts";
import { tokenNameOf } from "../../../components/monopoly/themes/theme.ts";
import { withTokenNames } from "../../../components/turns/setup.ts";
import { PRESETS } from "../../../lib/monopoly/mod.ts";
import { newcomer } from "../../../lib/players/profiles.ts";
import { speak } from "../../support/language.ts";

speak("en");

const named = (...names) =>
  playersFor({ ...firstMonopolySetup(newcomer("me")), entrants: names.map((name) => ({ name, bot: null })) }, standard);
const namesOf = (players) => players.map(({ name }) => name);

Deno.test("the summary of the rules says how mortgaged deeds count", () => {
  assert.equal(describeRules(PRESETS.classic), "Classic: no auctions, mortgages break sets");
  assert.equal(describeRules(PRESETS.official), "Official rules: auctions, mortgaged deeds count in sets");
});

Deno.test("a player with no name never takes one that somebody typed", () => {
  assert.deepEqual(namesOf(named("", "Top Hat")), ["Top Hat 2", "Top Hat"]);
});

Deno.test("when tokens are swapped, names that came from them are swapped too, and typed names stay", () => {
  const swapped = (before) => {
    const after = before.map((player, seat) => ({ ...player, token: before[1 - seat].token }));
    return namesOf(withTokenNames(after, (token) => tokenNameOf(standard, token)));
  };
  assert.deepEqual(swapped(named("", "")), ["Racer", "Top Hat"]);
  assert.deepEqual(swapped(named("Ada", "")), ["Ada", "Top Hat"]);
  assert.deepEqual(swapped(named("", "Top Hat")), ["Racer", "Top Hat"]);
});

Deno.test("a player with no name goes by their token's in the page's language", () => {
  speak("de");
  const names = namesOf(named("", "", "Ada"));
  speak("en");
  assert.deepEqual(names, ["Zylinder", "Flitzer", "Ada"]);
});

Deno.test("a child under nine starts with Junior", () => {
  const junior = ["3-5", "6-8", "9+", null].map((age) => firstMonopolySetup({ id: "me", age }).options.junior === true);
  assert.deepEqual(junior, [true, true, false, false]);
});
