import { InvalidArgumentError, Option } from "commander";
import {
  generateMaze,
  type LoadedMaze,
  MAX_FILE_BYTES,
  type Maze,
  readMaze,
  writeDrawing,
  writeMaze,
} from "../lib/maze/mod.ts";
import { GRIDS } from "../lib/maze/maze.ts";
import { OUTLINES, pictureOutline } from "../lib/maze/outline.ts";
import { decodePng } from "../lib/maze/read/picture/png.ts";
import { shadeOf } from "../lib/maze/read/picture/raster.ts";
import { MARGIN_CHOICES, type ReadChoices } from "../lib/maze/read/reading.ts";
import { ALGORITHMS, newSeed, readRecipe, type Recipe } from "../lib/maze/recipe.ts";
import { generateRuleMaze } from "../lib/maze/rules/generate.ts";
import { RULE_NAMES } from "../lib/maze/rules/pieces.ts";
import { readRuleRecipe, RULE_DIFFICULTIES } from "../lib/maze/rules/recipe.ts";
import { recordSearches, SEARCH_METHODS } from "../lib/maze/search/methods.ts";
import { TOO_MANY_POSITIONS } from "../lib/maze/solve.ts";
import { english, type EnglishResult, inEnglish } from "../lib/messages/english.ts";
import { type Message, message } from "../lib/messages/message.ts";
import { fail, ok } from "../lib/result.ts";
import { figureTable, newProgram, ProgressLine } from "./terminal.ts";

function buildWithProgress(recipe: Recipe): Maze {
  using line = new ProgressLine();
  return generateMaze(recipe, (share) => line.show(`Generating… ${Math.floor(share * 100)}%`));
}

/** Stops just past the limit, so that neither a huge file nor an endless pipe fills the memory. */
async function readUpToLimit(source: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_FILE_BYTES) break;
  }
  return await new Blob(chunks).bytes();
}

function whyUnreadable(error: unknown): Message {
  if (error instanceof Deno.errors.NotFound) return message("mazeFile.notFound");
  if (error instanceof Deno.errors.IsADirectory) return message("mazeFile.isFolder");
  return message("mazeFile.unreadable", { cause: error instanceof Error ? error.message : String(error) });
}

/** `-` is standard input. */
async function loadMaze(path: string): Promise<EnglishResult<LoadedMaze>> {
  try {
    const file = path === "-" ? Deno.stdin : await Deno.open(path);
    const loaded = readMaze(await readUpToLimit(file.readable), program.opts<ReadChoices>());
    if (loaded.ok || !loaded.readings) return loaded;
    const option = loaded.code === "mazeFile.blocks.marginInDoubt" ? "--margin floor or --margin outside" : "--wall";
    return { ...loaded, error: `${loaded.error} Say which with ${option}.` };
  } catch (error) {
    return inEnglish(fail(whyUnreadable(error)));
  }
}

async function printMaze(maze: Maze): Promise<void> {
  const file = program.opts().drawing ? writeDrawing(maze) : ok(writeMaze(maze));
  if (!file.ok) {
    console.error(file.error);
    Deno.exit(1);
  }
  try {
    await new Blob([file.value]).stream().pipeTo(Deno.stdout.writable);
  } catch (error) {
    // A reader such as `head` may stop early.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

function asJson(file: string, loaded: EnglishResult<LoadedMaze>): string {
  if (!loaded.ok) return JSON.stringify({ file, error: loaded.error, code: loaded.code, params: loaded.params });
  const { maze: { columns, rows }, moves, notices, noticeCodes } = loaded.value;
  return JSON.stringify({ file, columns, rows, moves, notices, noticeCodes });
}

function asText(file: string, loaded: EnglishResult<LoadedMaze>): string {
  if (!loaded.ok) return `${file}: refused. ${loaded.error}`;
  const { maze, moves, notices } = loaded.value;
  const route = moves === null ? "no route" : english(message("maze.moves", { moves }));
  return [`${file}: ${maze.columns} × ${maze.rows}, ${route}`, ...notices].join("\n  ");
}

async function solve(files: string[]): Promise<void> {
  for (const file of files) {
    const loaded = await loadMaze(file);
    const stopped = loaded.ok && loaded.value.noticeCodes?.includes(TOO_MANY_POSITIONS);
    const answer = stopped ? inEnglish<LoadedMaze>(fail(TOO_MANY_POSITIONS)) : loaded;
    console.log((program.opts().json ? asJson : asText)(file, answer));
    if (!answer.ok) Deno.exitCode = 1;
  }
}

async function convert(file: string): Promise<void> {
  const loaded = await loadMaze(file);
  for (const sentence of loaded.ok ? loaded.value.notices : [loaded.error]) console.error(`${file}: ${sentence}`);
  if (loaded.ok) await printMaze(loaded.value.maze);
  else Deno.exitCode = 1;
}

async function search(file: string): Promise<void> {
  const { json } = program.opts();
  const loaded = await loadMaze(file);
  if (!loaded.ok) {
    if (json) console.log(asJson(file, loaded));
    else console.error(asText(file, loaded));
    Deno.exitCode = 1;
    return;
  }
  const { maze, notices } = loaded.value;
  // What the reader says of a maze with rules is about a route that these searches don't look for.
  for (const sentence of maze.pieces ? [english(message("search.wallsOnly"))] : notices) {
    console.error(`${file}: ${sentence}`);
  }
  const searches = SEARCH_METHODS.map((method) => {
    const [{ expanded, route }] = recordSearches(maze, [method]);
    return { method, expanded: expanded.length, moves: route && route.moves };
  });
  if (json) return console.log(searches.map((search) => JSON.stringify(search)).join("\n"));
  const rows = searches.map(({ method, expanded, moves }) => [
    english(message(`search.method.${method}`)),
    expanded.toLocaleString("en"),
    moves?.toLocaleString("en") ?? "no route",
  ]);
  console.log(figureTable([["Search", "Expanded", "Moves"], ...rows]));
}

const READ_OPTIONS = ["wall", "margin", "start", "finish"];

function recipeOptions(): Record<string, string> {
  const { json: _json, drawing: _drawing, ...rest } = program.opts();
  return Object.fromEntries(Object.entries(rest).filter(([name]) => !READ_OPTIONS.includes(name)));
}

function readPosition(text: string): number[] {
  if (!/^\d+, ?\d+$/.test(text)) throw new InvalidArgumentError("Give a column and a row, counted from 0, like 0,4.");
  return text.split(",").map(Number);
}

async function generate(): Promise<void> {
  const options = recipeOptions();
  if (/\.png$/i.test(options.outline ?? "")) {
    const picture = await Deno.readFile(options.outline).then(decodePng, () => null);
    if (!picture) return program.error("The outline's picture can't be read.");
    const outline = picture.ok ? pictureOutline(picture.value.width, picture.value.colours.map(shadeOf)) : picture;
    if (!outline.ok) return program.error(english(outline.error));
    options.outline = outline.value;
  }
  const { rules, difficulty, seed = String(newSeed(Math.random)), ...shape } = options;
  const [stray] = rules === undefined ? difficulty ? ["difficulty"] : [] : Object.keys(shape);
  if (stray) return program.error(`--${stray} is ${rules === undefined ? "only" : "not"} for use with --rules.`);
  const recipe = rules === undefined ? readRecipe({ seed, ...shape }) : readRuleRecipe({ seed, rules, difficulty });
  if (!recipe.ok) return program.error(english(recipe.error));
  if (options.seed === undefined) console.error(`Made with --seed ${recipe.value.seed}`);
  await printMaze("rules" in recipe.value ? generateRuleMaze(recipe.value) : buildWithProgress(recipe.value));
}

// The options are the program's, so that they may come before the command or after it.
const program = newProgram("deno task maze")
  .description(`A FILE is a maze in any form that the site loads; - is standard input.
The exit status is 1 if a file is refused, and 2 for a wrong command.`)
  .configureHelp({ showGlobalOptions: true })
  .option("--json", "solve, search: print one JSON line a file, or a search")
  .option("--drawing", "convert, generate: print a micromouse drawing")
  .option("--wall <SIGN>", "solve, convert, search: the sign of a grid's walls; dark or light in a picture")
  .addOption(
    new Option("--margin <KIND>", "solve, convert, search: what the empty places round a grid are").choices(
      MARGIN_CHOICES,
    ),
  )
  .option("--start <COLUMN,ROW>", "solve, convert, search: where the start is, counted from 0", readPosition)
  .option("--finish <COLUMN,ROW>", "solve, convert, search: where the finish is", readPosition)
  .option("--columns <N>", "generate: the width")
  .option("--rows <N>", "generate: the height")
  .option("--grid <NAME>", `generate: one of ${GRIDS.join(", ")}; the first is the default`)
  .option("--outline <SHAPE>", `generate: text:LETTERS, a .png file, or one of ${Object.keys(OUTLINES).join(", ")}`)
  .option("--algorithm <NAME>", `generate: one of ${ALGORITHMS.join(", ")}; the first is the default`)
  .option("--loops <PERCENT>", "generate: the chance that a dead end is knocked through, 0 by default")
  .option("--rules <NAMES>", `generate: a small maze with any of ${RULE_NAMES.join(",")}, in place of a size`)
  .option("--difficulty <NAME>", `generate: with --rules, one of ${RULE_DIFFICULTIES.join(", ")}; medium by default`)
  .option("--seed <N>", "generate: the same options always give the same maze")
  .hook("preAction", (_, command) => {
    const [option] = Object.keys(recipeOptions());
    if (option && command.name() !== "generate") command.error(`--${option} is only for generate.`);
    const choice = READ_OPTIONS.find((name) => name in program.opts());
    if (choice && command.name() === "generate") command.error(`--${choice} is only for solve, convert and search.`);
  });
program.command("solve <FILE...>").description("each maze's size and fewest moves").action(solve);
program.command("convert <FILE>").description("the maze in the native format, on standard output").action(convert);
program.command("search <FILE>").description("the cells that each of five searches expands, and the moves of its route")
  .action(search);
program.command("generate").description("a new maze on standard output").action(generate);
await program.parseAsync(Deno.args, { from: "user" });
