import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readGameFile } from "../../../components/monopoly/saves.ts";
import { t } from "../../../components/platform/messages.ts";
import { monopoly } from "../../../lib/monopoly/mod.ts";
import { speak } from "../../support/language.ts";

speak("en");

const SAMPLE = Deno.readTextFileSync(new URL("../../fixtures/1/monopoly-game-2.json", import.meta.url));
const read = (content) => readGameFile(new Blob([content]));

function edited(change) {
  const save = JSON.parse(SAMPLE);
  change(save.data, save);
  return JSON.stringify(save);
}

Deno.test("a game exported in format 1 opens whole, and can be played on", async () => {
  const { value: game } = await read(SAMPLE);
  assert.deepEqual(game, JSON.parse(SAMPLE).data);
  const [action] = monopoly.legalActions(game.state, monopoly.awaited(game.state)[0]);
  assert.ok(monopoly.apply(game.state, action, { random: () => 0.5, now: 0 }).ok);
});

Deno.test("a file saved again by a Windows editor opens the same", async () => {
  const pretty = `\ufeff${JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(pretty), Buffer.from(pretty, "utf16le"), Buffer.from(pretty, "utf16le").swap16()]) {
    assert.deepEqual(await read(bytes), await read(SAMPLE));
  }
});

Deno.test("a bad file is refused with its cause", async () => {
  const cases = [
    ["", /empty/],
    [SAMPLE.slice(0, 900), /cut short/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), /not a Rainy Day save/],
    [new Uint8Array(17 * 2 ** 20), /over 16 MiB/],
    [edited((_, save) => save.format = "candyland"), /another kind of save/],
    [edited((_, save) => save.version = 99), /newer version/],
    [edited(({ state }) => state.owners[0] = 1), /Square 0 cannot have that owner/],
    [edited(({ state }) => state.levels[state.levels.findIndex((level) => level > 1)] = 0), /built unevenly/],
    [edited(({ state }) => state.tasks = []), /waiting for something that cannot happen/],
    [edited(({ players }) => players.pop()), /players do not match/],
    [edited(({ log }) => log.push({ type: "passed", seat: 7 })), /log names a player/],
    [edited(({ state }) => state.options.auctions = false), /two different sets of options/],
  ];
  for (const [content, cause] of cases) {
    const { error } = await read(content);
    // Which cross-check failed is in the detail, which only programs read.
    assert.match(error.params?.detail?.params.detail ?? t(error), cause);
  }
});
