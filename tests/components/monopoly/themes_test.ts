import assert from "node:assert/strict";
import { ALL_THEMES, THEME_IDS } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, squareNameOf, storyOf, tokenNameOf } from "../../../components/monopoly/themes/theme.ts";
import { LANGUAGE_IDS } from "../../../lib/messages/languages.ts";
import { DEEDS, kindOf, SQUARES } from "../../../lib/monopoly/board.ts";
import { ARREST_CARDS, DECK_SIZE } from "../../../lib/monopoly/cards.ts";
import { speak } from "../../support/language.ts";

const distinct = (values) => new Set(values).size;

const DECK_SIZES = { chance: DECK_SIZE, chest: DECK_SIZE, arrest: ARREST_CARDS };
const storiesOf = (theme) =>
  Object.entries(DECK_SIZES).flatMap(([deck, length]) =>
    Array.from({ length }, (_, card) => storyOf(theme, deck, card))
  );

for (const id of THEME_IDS) {
  Deno.test(`the ${id} theme is complete in every language`, () => {
    const theme = ALL_THEMES[id];
    assert.deepEqual([theme.id, theme.squares.length], [id, 40]);
    assert.equal(distinct(Object.values(theme.tokens)), 8);
    for (const language of LANGUAGE_IDS) {
      speak(language);
      const namesOf = (kind) =>
        SQUARES.filter((square) => kindOf(square) === kind).map((square) => squareNameOf(theme, square));
      assert.deepEqual(["deed", "chance", "chest"].map(namesOf).map(distinct), [DEEDS.length, 1, 1], language);
      assert.equal(distinct(Object.keys(theme.tokens).map((token) => tokenNameOf(theme, token))), 8, language);
    }
  });
}

Deno.test("no two themes share a palette, centre picture, building or card", () => {
  for (const language of LANGUAGE_IDS) {
    speak(language);
    const parts = Object.values(ALL_THEMES).flatMap((theme) => {
      const { palette, centre, house, hotel } = theme;
      return [palette.paper, palette.frame, centre, house, hotel, ...storiesOf(theme)];
    });
    assert.equal(distinct(parts), parts.length, language);
  }
});

Deno.test("money is written as the language writes it, with no cents", () => {
  const written = (language) => {
    speak(language);
    return Object.values(ALL_THEMES).map((theme) => money(theme, 1500).replaceAll("\u00a0", " "));
  };
  assert.deepEqual(written("en"), [
    "$1,500",
    "£1,500",
    "£1,500",
    "£1,500k",
    "1,500 gold",
    "NZ$1,500",
    "1,500 bits",
    "€1,500",
  ]);
  assert.deepEqual(written("de"), [
    "1.500 $",
    "1.500 £",
    "1.500 £",
    "1.500 k£",
    "1.500 Taler",
    "1.500 NZ$",
    "1.500 Bit",
    "1.500 €",
  ]);
});
