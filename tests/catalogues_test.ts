import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isTagElement,
  parse,
} from "@formatjs/icu-messageformat-parser";
import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { filesIn, ROOT } from "../cli/build/sources.ts";
import { LANGUAGE_IDS, LANGUAGES } from "../lib/messages/languages.ts";
import { CATALOGUE_FOLDERS, readCatalogues } from "../server/catalogue_files.ts";
import { elementsOf, pseudo } from "./support/pseudo_language.ts";

const ENGLISH = readCatalogues("en");
const read = (folder, language) => JSON.parse(Deno.readTextFileSync(join(folder, `${language}.json`)));

function placeholdersOf(text) {
  const named = elementsOf(parse(text)).filter((element) => !isLiteralElement(element) && !isPoundElement(element));
  return [...new Set(named.map((element) => isTagElement(element) ? `<${element.value}>` : element.value))].sort();
}

/** In Arabic, each of these forms is for one number only. */
const EXACTLY = { zero: "=0", one: "=1", two: "=2" };

/** What is wrong with a translation of a catalogue. */
function faultsOf(translation, english, language) {
  // "many" is for millions, and Turkish has no plural after a number, so "other" can stand for those.
  const forms = new Intl.PluralRules(LANGUAGES[language].locale).resolvedOptions().pluralCategories;
  const faultOf = (code) => {
    if (!(code in english)) return "is not in English";
    if (!translation[code]) return "is missing";
    if (`${placeholdersOf(translation[code])}` !== `${placeholdersOf(english[code])}`) return "has other placeholders";
    const plurals = elementsOf(parse(translation[code])).filter(isPluralElement).map(({ options }) =>
      Object.keys(options)
    );
    if (plurals.flat().some((form) => !form.startsWith("=") && !forms.includes(form))) {
      return "has a plural form of another language";
    }
    const lacksOne = (used) => forms.some((form) => !used.includes(form) && !used.includes(EXACTLY[form]));
    if (language === "ar" && plurals.some(lacksOne)) return "lacks a plural form";
  };
  return Object.keys({ ...english, ...translation }).filter(faultOf).map((code) => `${code} ${faultOf(code)}`);
}

Deno.test("a missing, stray or mismatched translation is found", () => {
  const english = { a: "A", b: "{name} won", c: "<b>C</b>", d: "{n, plural, one {#} other {#}}" };
  const french = { b: "l'{name} a gagné", c: "C", d: "{n, plural, few {#} other {#}}", e: "E" };
  assert.deepEqual(faultsOf(french, english, "fr"), [
    "a is missing",
    "b has other placeholders",
    "c has other placeholders",
    "d has a plural form of another language",
    "e is not in English",
  ]);
});

Deno.test("an Arabic plural must have its six forms", () => {
  const five = "=0 {#} one {#} two {#} few {#} other {#}";
  const english = { a: "{n, plural, other {#}}", b: "{n, plural, other {#}}" };
  const arabic = { a: `{n, plural, ${five} many {#}}`, b: `{n, plural, ${five}}` };
  assert.deepEqual(faultsOf(arabic, english, "ar"), ["b lacks a plural form"]);
});

for (const language of LANGUAGE_IDS) {
  Deno.test(`every message is in ${LANGUAGES[language].name}, with the placeholders of the English`, () => {
    for (const folder of CATALOGUE_FOLDERS) {
      assert.deepEqual(faultsOf(read(folder, language), read(folder, "en"), language), [], relative(ROOT, folder));
    }
  });
}

Deno.test("no two catalogues have one code", () => {
  const codes = CATALOGUE_FOLDERS.flatMap((folder) => Object.keys(read(folder, "en")));
  assert.deepEqual(codes.filter((code, index) => codes.indexOf(code) !== index), []);
});

/** The strings, the patterns of the templates, and the calls that name a message, in some source files. */
function scan(files) {
  const found = { strings: new Set(), patterns: [], calls: [] };
  const codesIn = (node) =>
    node?.type === "ConditionalExpression" ? [node.consequent, node.alternate].flatMap(codesIn) : node?.value ?? [];
  const visitor = {
    Literal: ({ value }) => found.strings.add(value),
    TemplateLiteral({ quasis }) {
      if (!/^\w*\.\w|^\w+\.$/.test(quasis[0].cooked || (quasis[1]?.cooked ?? ""))) return;
      found.patterns.push(new RegExp(`^${quasis.map(({ cooked }) => RegExp.escape(cooked)).join("[\\w.-]+")}$`));
    },
    CallExpression({ callee, arguments: [code, params] }) {
      if (!["t", "rich", "message"].includes(callee.name) || params && params.type !== "ObjectExpression") return;
      const given = params?.properties.map(({ key }) => key?.name) ?? [];
      if (!given.includes(undefined)) found.calls.push(...[codesIn(code)].flat().map((code) => ({ code, given })));
    },
  };
  for (const [path, text] of files) {
    Deno.lint.runPlugin({ name: "scan", rules: { messages: { create: () => visitor } } }, path, text);
  }
  return found;
}

const SOURCE = scan(
  filesIn("cli", "components", "islands", "lib", "routes", "server").filter((path) => /\.tsx?$/.test(path))
    .map((path) => [path, Deno.readTextFileSync(path)]),
);

Deno.test("the scan sees the calls that it judges", () => {
  const { calls, patterns } = scan([["a.ts", 't(on ? "a.on" : "a.off", { name }); t(`a.colour.${colour}`);']]);
  assert.deepEqual(calls, [{ code: "a.on", given: ["name"] }, { code: "a.off", given: ["name"] }]);
  assert.deepEqual(["a.colour.red", "a.size.big"].map((code) => patterns[0].test(code)), [true, false]);
});

Deno.test("every call gives its message the placeholders that it has", () => {
  const lacking = SOURCE.calls.flatMap(({ code, given }) =>
    placeholdersOf(ENGLISH[code]).filter((name) => !given.includes(name.replace(/[<>]/g, "")))
      .map((name) => `${code}: ${name}`)
  );
  assert.deepEqual(lacking, []);
});

Deno.test("every message is used", () => {
  const isUsed = (code) => SOURCE.strings.has(code) || SOURCE.patterns.some((pattern) => pattern.test(code));
  assert.deepEqual(Object.keys(ENGLISH).filter((code) => !isUsed(code)), []);
});

Deno.test("the pseudo-language is 40% longer and has no plain letter", () => {
  const text = pseudo("Throw the dice again");
  assert.equal(text.length, 28);
  assert.doesNotMatch(text, /[a-z]/i);
});
