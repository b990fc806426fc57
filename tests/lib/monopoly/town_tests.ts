import assert from "node:assert/strict";
import { buildingRefusal } from "../../../components/monopoly/play/refusals.ts";
import { money, squareNameOf, storyOf, tokenNameOf } from "../../../components/monopoly/themes/theme.ts";
import { t } from "../../../components/platform/messages.ts";
import { parseStoredSave } from "../../../lib/backup/formats.ts";
import { DEEDS } from "../../../lib/monopoly/board.ts";
import { MONOPOLY_FORMAT } from "../../../lib/monopoly/saves.ts";
import { BLANK_TOWN, picturesOnOffer, STORY_COUNTS, themeOf, TOWN_LIMITS } from "../../../lib/monopoly/town.ts";
import { parseTownList } from "../../../lib/monopoly/town_list.ts";
import { makeTownCode, makeTownFile, parseTownCode, parseTownFile } from "../../../lib/monopoly/town_sharing.ts";
import { parseSave } from "../../../lib/saves.ts";
import { speak } from "../../support/language.ts";
import { builtTo, ORANGE, position } from "./positions.ts";

const sample = (name) => Deno.readTextFileSync(new URL(`../../fixtures/3/${name}.json`, import.meta.url));
const english = (message) => (speak("en"), t(message));
const townWith = (fields) => ({ theme: "standard", town: { ...BLANK_TOWN, ...fields } });
const streets = (count) => Array.from({ length: count }, (_, at) => `${at + 1} Mill Lane`);

Deno.test("the sample town opens alike from its file, its link, a backup and a game", () => {
  const saved = parseTownFile(sample("monopoly-town")).value;
  const { theme, town } = parseSave(MONOPOLY_FORMAT, sample("monopoly-town-game")).value.options;
  assert.deepEqual({ theme, town }, saved);
  assert.deepEqual(parseTownCode(JSON.parse(sample("monopoly-town-link")).link.split("#")[1]).value, saved);
  assert.deepEqual(parseStoredSave("monopoly-town/a", sample("monopoly-town")).value.value, saved);

  speak("en");
  const made = themeOf(saved);
  assert.deepEqual(
    [
      squareNameOf(made, 1),
      squareNameOf(made, 3),
      money(made, 1500),
      tokenNameOf(made, "nz.sheep"),
      storyOf(made, "chance", 0),
    ],
    ["Mill Lane", "Whitechapel Road", "1,500\u00a0shells", "Sheep", "The ferry is on time."],
  );
});

Deno.test("a currency's sign goes where the language puts one", () => {
  const written = (language) => (speak(language), money(themeOf(townWith({ currency: "R$" })), 1500));
  assert.deepEqual(["en", "de"].map(written), ["R$1,500", "1.500\u00a0R$"]);
});

Deno.test("a list gives the same streets however it was kept", () => {
  const names = streets(22);
  const lists = {
    lines: names.join("\n"),
    "a heading": `Street names\r\n${names.join("\r\n")}`,
    "an Arabic heading": `أسماء الشوارع\n${names.join("\n")}`,
    "a heading on the same line": `Streets: ${names.join(", ")}`,
    "a title": `Our town:\n${names.join(", ")}`,
    "a spreadsheet's header row": `Where\tCost\n${names.map((name) => `${name}\t60`).join("\n")}`,
    "Windows lines with a byte order mark and gaps": `\ufeff${names.join("\r\n\r\n")}\r\n`,
    commas: `${names.join(", ")},`,
    "commas and lines": `${names.slice(0, 5).join(", ")},\n${names.slice(5).join(", ")}`,
    semicolons: names.join(";"),
    "a row of cells": names.join("\t"),
    "cells with numbers and prices": names.map((name, at) => `${at + 1}\t${name}\t£60`).join("\n"),
    "CSV with numbers and prices": names.map((name, at) => `${at + 1},"${name}",60`).join("\n"),
    "CSV with every cell in quotes": names.map((name, at) => `"${at + 1}","${name}","60"`).join("\r\n"),
    "CSV with prices as money": names.map((name) => `${name},£60.00`).join("\n"),
    "CSV with an empty first column": names.map((name) => `,${name}`).join("\n"),
    "semicolons with decimal commas": names.map((name) => `${name};60,00 €`).join("\n"),
    numbered: names.map((name, at) => `${at + 1}. ${name}`).join("\n"),
    bullets: names.map((name) => `• ${name}`).join("\n"),
  };
  for (const [kind, text] of Object.entries(lists)) {
    assert.deepEqual(Object.values(parseTownList(text).value), names, kind);
  }
  for (const name of ["High St, North", "1,000 Lakes", '"Up" and "Down"']) {
    assert.equal(parseTownList(names.with(0, name).join("\n")).value[1], name);
  }
  const all = parseTownList(streets(28).join("\n")).value;
  assert.deepEqual([all[39], all[5], all[28]], ["22 Mill Lane", "23 Mill Lane", "28 Mill Lane"]);
});

Deno.test("a list that is too short or too long says by how much", () => {
  const refusal = (names) => english(parseTownList(names.join("\n")).error);
  assert.equal(refusal(streets(19)), "That is 19 of the 22 streets. Add 3 more.");
  assert.match(refusal(streets(23)), /^That is 23 names, which is 1 too many/);
  assert.match(refusal(streets(22).with(3, "x".repeat(33))), /is too long\. A name may have 32 characters/);
});

Deno.test("a damaged or oversized town is refused with its cause", () => {
  const refusal = (fields) => english(parseTownFile(makeTownFile(townWith(fields))).error);
  assert.match(refusal({ title: "x".repeat(25) }), /over its limit of 24 characters/);
  assert.match(refusal({ title: "x".repeat(60_000) }), /too big to be a town/);
  assert.match(refusal({ pictures: { 1: "art:../logo" } }), /not in our set/);
  assert.match(refusal({ tokens: Array(8).fill("nz.kiwi") }), /eight different tokens/);
  assert.match(english(parseTownCode(makeTownCode(townWith({})).slice(0, -5)).error), /cut short/);
});

Deno.test("a name cannot pass for a player in a sentence", () => {
  assert.equal(parseTownFile(makeTownFile(townWith({ names: { 1: "A\ue007\nB" } }))).value.town.names[1], "A B");
});

Deno.test("the fullest town fits a link and a request for a table", () => {
  const text = (most) => "雨".repeat(most);
  const [picture] = picturesOnOffer().sort((a, b) => b.length - a.length);
  const cards = Object.entries(STORY_COUNTS).flatMap(([deck, length]) =>
    Array.from({ length }, (_, at) => `${deck}.${at}`)
  );
  const saved = townWith({
    title: text(TOWN_LIMITS.title),
    names: Object.fromEntries(DEEDS.map(({ square }) => [square, text(TOWN_LIMITS.name)])),
    pictures: Object.fromEntries(DEEDS.map(({ square }) => [square, picture])),
    stories: Object.fromEntries(cards.map((card) => [card, text(TOWN_LIMITS.story)])),
  });
  assert.deepEqual(parseTownCode(makeTownCode(saved)).value, saved);
  assert.ok(new Blob([JSON.stringify(saved)]).size < 64 * 1024);
});

Deno.test("a refusal names the edition's own buildings", () => {
  speak("en");
  const refusal = (levels, type, square) =>
    buildingRefusal(
      themeOf({ theme: "disney" }),
      position({ deeds: { 0: ORANGE }, levels: builtTo(ORANGE, ...levels) }),
      { type, seat: 0, square },
    );
  assert.equal(refusal([5], "build", 16), "That lot already has 1 castle.");
  assert.equal(refusal([3, 2, 2], "build", 16), "Build evenly: another lot in the set has 2 cottages.");
  assert.equal(refusal([3, 2, 2], "sell", 18), "Sell evenly: another lot in the set has 3 cottages.");
  assert.equal(refusal([2], "build", 16), null);
});
