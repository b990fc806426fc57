import assert from "node:assert/strict";
import { titleOf } from "../../../components/cheese/level_names.ts";
import { describePiece } from "../../../components/cheese/play/narration.ts";
import { hasMessage } from "../../../components/platform/messages.ts";
import { LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { speak } from "../../support/language.ts";

Deno.test("every level has a tip", () => {
  speak("en");
  assert.deepEqual(LEVELS.map(({ id }) => `cheese.levelTip.${id}`).filter((code) => !hasMessage(code)), []);
});

Deno.test("titles, dates and the sides of the cheese are in the page's language", () => {
  speak("de");
  assert.deepEqual(["ice-cream", "daily-2020-03-14"].map(titleOf), ["19. Eis", "Level vom 14. März"]);
  const round = new Round(LEVELS[0], 1);
  assert.deepEqual(
    round.arena.slots.map((_, piece) => describePiece(round, piece, false).split(", ")[1]).sort(),
    ["oben", "unten links", "unten rechts"],
  );
});
