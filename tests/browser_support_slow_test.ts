// Finds, by type, every standard name that the browser's code uses, and asks MDN's data when browsers got it.
import compat from "@mdn/browser-compat-data" with { type: "json" };
import assert from "node:assert/strict";
import { join, relative } from "node:path";
import ts from "typescript";
import { OLDEST_BROWSERS } from "../cli/build/compile.ts";
import { filesIn, ROOT } from "../cli/build/sources.ts";

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const OLDEST = { chrome, chrome_android: chrome, firefox, safari, safari_ios: safari };

/** Niceties that the code does without. Each use must be an optional call, or be in a file that asks for it by name. */
const OPTIONAL = ["HTMLElement.showPopover", "HTMLElement.hidePopover"];

function lacking(feature) {
  return Object.entries(OLDEST).filter(([browser, oldest]) =>
    ![feature.__compat.support[browser]].flat().some(({ version_added: since, flags, prefix, alternative_name }) =>
      since && !flags && !prefix && !alternative_name && parseFloat(since.replace("≤", "")) <= oldest
    )
  ).map(([browser]) => browser);
}

/** Where TypeScript's name for an owner is not the standard's. */
const OWNERS = [
  [/^Readonly|Constructor$/g, ""],
  [/^(IteratorObject|\w+Iterator)$/, "Iterator"],
  [/^(Int|Uint|Float|BigInt|BigUint)\d+(Clamped)?Array$/, "TypedArray"],
];

function featureOf(owners, name) {
  const { builtins } = compat.javascript;
  const candidates = owners.flatMap((owner) =>
    OWNERS.reduce((all, rule) => [...all, all.at(-1).replace(...rule)], [owner])
  );
  for (const owner of candidates) {
    const members = owner === ""
      ? { ...compat.api.Window, ...compat.api, ...builtins }
      : builtins[owner] ?? compat.api[owner] ?? builtins.Intl[owner];
    const feature = [name, `${name}_static`].filter((key) =>
      Object.hasOwn(members ?? {}, key)
    ).map((key) => members[key])[0];
    if (feature) return { name: owner ? `${owner}.${name}` : name, feature };
  }
}

function tooNewIn(entries, extraFiles = {}) {
  const options = {
    allowJs: true,
    jsx: ts.JsxEmit.Preserve,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    types: [],
  };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => extraFiles[path] ?? ts.sys.readFile(path);
  const program = ts.createProgram(entries, options, host);
  const checker = program.getTypeChecker();
  const found = new Set();

  function check(node, file) {
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.find((one) =>
      program.isSourceFileDefaultLibrary(one.getSourceFile())
    );
    if (!declaration) return;
    const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    const receiver = isMember && checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol?.name;
    const owners = isMember
      ? [declaration.parent.name?.text, receiver, node.parent.expression.getText()].filter(Boolean)
      : [""];
    const used = featureOf(owners.map((owner) => owner === "globalThis" ? "" : owner), node.text);
    if (!used || lacking(used.feature).length === 0) return;
    const isGuarded = node.parent.parent.questionDotToken || file.text.includes(`"${node.text}" in `);
    if (!isGuarded || !OPTIONAL.includes(used.name)) {
      found.add(`${relative(ROOT, file.fileName)}: ${used.name} (${lacking(used.feature)})`);
    }
  }
  for (const file of program.getSourceFiles().filter(({ fileName }) => !fileName.includes("node_modules"))) {
    (function visit(node) {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      if (ts.isIdentifier(node)) check(node, file);
      ts.forEachChild(node, visit);
    })(file);
  }
  return [...found];
}

Deno.test("the browser's code uses nothing newer than the browsers that we promise", () => {
  const sample = join(ROOT, "sample.ts");
  const code = `Map.groupBy([1], String); new Set([1]).values().map(String); URL.parse(""); [1].toSorted();`;
  const entries = filesIn("islands", "static").filter((path) => /\.(tsx|js)$/.test(path));
  assert.deepEqual(tooNewIn([sample, ...entries], { [sample]: code }), [
    "sample.ts: Map.groupBy (chrome,chrome_android,safari,safari_ios)",
    "sample.ts: Iterator.map (chrome,chrome_android,firefox,safari,safari_ios)",
    "sample.ts: URL.parse (chrome,chrome_android,safari,safari_ios)",
  ]);
});
