import assert from "node:assert/strict";
import { dirname, join, relative, sep } from "node:path";
import { filesIn, ROOT } from "../cli/build/sources.ts";

const MAY_IMPORT = {
  lib: ["lib"],
  client: ["client", "lib"],
  components: ["components", "client", "lib"],
  islands: ["islands", "components", "client", "lib"],
  server: ["server", "lib"],
  routes: ["islands", "components", "client", "server", "lib"],
  cli: ["cli", "server", "lib"],
  fresh_standin: ["fresh_standin"],
};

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

Deno.test("the rules touch no DOM, runtime, clock or unseeded randomness", () => {
  const outside =
    /\b(Deno\.|document\.\w|window\.\w|globalThis|localStorage|Math\.random|Date\.now|new Date\(\)|performance\.now|setTimeout|crypto\.|fetch\()/;
  const faults = sources.filter(({ path }) => layerOf(path) === "lib").flatMap(({ path, code, packages }) =>
    [...code.match(outside)?.slice(1) ?? [], ...packages.filter((name) => name !== "valibot")]
      .map((fault) => `${path}: ${fault}`)
  );
  assert.deepEqual(faults, []);
});
