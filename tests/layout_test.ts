import assert from "node:assert/strict";
import { dirname, join, relative, sep } from "node:path";
import { filesIn, ROOT } from "../cli/build/sources.ts";

const MAY_IMPORT = {
  lib: ["lib"],
  components: ["components", "lib"],
  islands: ["islands", "components", "lib"],
  server: ["server", "lib"],
  routes: ["islands", "components", "server", "lib"],
  cli: ["cli", "server", "lib"],
  fresh_standin: ["fresh_standin"],
};

/** Both implement `TurnGame`, and use the same word for the same part of it: `State`, `Action`, `SEATS`. */
const isTurnGameRules = ({ path }) => /^lib\/(candyland|monopoly)\//.test(path);

const PURE_PACKAGES = [
  "@exodus/bytes/base64.js",
  "valibot",
  "@exodus/bytes/encoding-browser.js",
  "magic-bytes.js",
  "crc-32",
  "fflate",
  "icu-minify/compile",
  "icu-minify/format",
];

const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, "/");
const layerOf = (path) => path.split("/")[0];
const gameOf = (path) => path.match(/^\w+\/(candyland|monopoly|maze|cheese)(?=s?[/.])/i)?.[1].toLowerCase();

const sources = filesIn(...Object.keys(MAY_IMPORT)).filter((path) => /\.tsx?$/.test(path)).map((path) => {
  const code = Deno.readTextFileSync(path).replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, "");
  const specifiers = Array.from(
    code.matchAll(/^(?:(?:import|export|\})[^"`\n]* from|import) "(.+?)"|\bimport\("(.+?)"/gm),
  )
    .map(([, fixed, lazy]) => fixed ?? lazy);
  return {
    path: fromRoot(path),
    code,
    packages: specifiers.filter((name) => !name.startsWith(".")),
    imports: specifiers.filter((name) => name.startsWith(".")).map((name) => fromRoot(join(dirname(path), name))),
  };
});

const importsWhere = (isWrong) =>
  sources.flatMap(({ path, imports }) => imports.filter((to) => isWrong(path, to)).map((to) => `${path} → ${to}`));

Deno.test("the scan sees the imports that it judges", () => {
  assert.ok(importsWhere((from, to) => from === "lib/parse.ts" && to === "lib/result.ts").length === 1);
});

Deno.test("imports point one way, and nothing reaches the Fresh stand-in by path", () => {
  assert.deepEqual(importsWhere((from, to) => !MAY_IMPORT[layerOf(from)].includes(layerOf(to))), []);
});

Deno.test("one game never imports another", () => {
  assert.deepEqual(importsWhere((from, to) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)), []);
});

/** One circle for each import that closes one. Imports of types count, since a reader must follow them too. */
function circlesIn(importsOf) {
  const [circles, done] = [[], new Set()];
  const visit = (path, trail) => {
    if (trail.includes(path)) return circles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (done.has(path)) return;
    for (const to of importsOf.get(path) ?? []) visit(to, [...trail, path]);
    done.add(path);
  };
  for (const path of importsOf.keys()) visit(path, []);
  return circles;
}

Deno.test("no modules import each other in a circle", () => {
  assert.deepEqual(circlesIn(new Map([["a", ["b"]], ["b", ["c"]], ["c", ["b"]]])), ["b → c → b"]);
  assert.deepEqual(circlesIn(new Map(sources.map(({ path, imports }) => [path, imports]))), []);
});

Deno.test("an exported name means one thing in the whole tree", () => {
  const exported = sources.filter(({ path }) => !["routes", "fresh_standin"].includes(layerOf(path)))
    .flatMap(({ path, code }) =>
      Array.from(code.matchAll(/^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm))
        .map(([, name]) => ({ name, path }))
    );
  const repeated = [...Map.groupBy(exported, ({ name }) => name)]
    .filter(([, places]) => places.length > (places.every(isTurnGameRules) ? 2 : 1))
    .map(([name, places]) => `${name}: ${places.map(({ path }) => path).join(", ")}`);
  assert.deepEqual(repeated, []);
});

Deno.test("no code of rooms asks which game a round is, but looks it up in the round's type or look", () => {
  const asks = /(===|!==|case) "(maze|cheese|program)"/;
  const asking = sources.filter(({ path, code }) => /\/(rooms|r)\//.test(path) && asks.test(code));
  assert.deepEqual(asking.map(({ path }) => path), []);
});

Deno.test("a picture is named in one string, or the build would leave it out", () => {
  const pieced = sources.filter(({ code }) => /`(art|emoji|lucide):[^`$]*\$\{(?!string\})/.test(code));
  assert.deepEqual(pieced.map(({ path }) => path), []);
});

Deno.test("the rules touch no DOM, runtime, clock or unseeded randomness", () => {
  const outside =
    /\b(Deno\.|document\.\w|window\.\w|globalThis|localStorage|Math\.random|Date\.now|new Date\(\)|performance\.now|setTimeout|crypto\.|fetch\()/;
  const faults = sources.filter(({ path }) => layerOf(path) === "lib").flatMap(({ path, code, packages }) =>
    [...code.match(outside)?.slice(1) ?? [], ...packages.filter((name) => !PURE_PACKAGES.includes(name))]
      .map((fault) => `${path}: ${fault}`)
  );
  assert.deepEqual(faults, []);
});
