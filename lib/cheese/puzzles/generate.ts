// Draws random boards until one makes a good puzzle. It supplies the campaign's candidates, and the daily puzzle.
import { boundsOf, centreOf, distance } from "../../geometry.ts";
import { pick, type Random, randomIndex, shuffled } from "../../random/mod.ts";
import { edgeAt } from "../arena.ts";
import { type FigureId, FIGURES } from "../figures/all.ts";
import { type LevelPlan, middleOfCell, PLAN_SIZE, planRefusal } from "../plan.ts";
import { needsTool, playGreedily, type PuzzleTool, randomWinRate, surprisesIn } from "./rating.ts";
import { solvePuzzle } from "./solver.ts";
import { PuzzleRound } from "./turns.ts";

export interface Puzzle extends LevelPlan {
  /** The fewest moves that win it. */
  par: number;
}

/** What a puzzle must have. The rest of its board is drawn at random. */
export interface PuzzleRecipe extends Pick<LevelPlan, "theme" | "charges" | "fences" | "smell"> {
  figure: FigureId;
  mice: number;
  cats?: number;
  /** It cannot be won without any one of these. */
  needs: (PuzzleTool | "wall")[];
  /** With more than a few, a puzzle has no one idea, and can be won only by trying everything. */
  mostSurprises: number;
  mostRandomWins: number;
}

type Wall = LevelPlan["walls"][number];
const SIDE = PLAN_SIZE.width;
const HOLES = Array.from({ length: 24 }, (_, index) => (index + 1) / 2);
/** A board that takes the solver longer would take a person too long as well. */
const MOST_MOVES_TO_TRY = 3000;
const LONGEST_DETOUR = 3;
const DOOR = 4;

/** A wall right across the room, with two doors that a fence would fill. */
function partition(random: Random): Wall[] {
  const [first, second] = shuffled(random, [0, 6, 10, 16, 20, 26, 30]).slice(0, 2).sort((a, b) => a - b);
  return [[0, first], [first + DOOR, second], [second + DOOR, SIDE]]
    .filter(([from, to]) => to > from).map(([from, to]) => [from, 6, to - from, 2]);
}

/** One shape of wall, mostly with its reflection or its turns, so that the room looks built. */
function drawWalls(random: Random): Wall[] {
  const [at, length] = [4 + 2 * randomIndex(random, 12), 4 + 2 * randomIndex(random, 5)];
  const shape = pick<Wall[]>(random, [
    [[at, 0, 2, length]],
    [[Math.min(at, 26 - length), 3, length + 4, 2]],
    [[3, 3, length + 2, 2], [3, 5, 2, length]],
    [[Math.min(at, 22), 0, 2, 6], [Math.min(at, 22) + 2, 4, Math.min(length, 8), 2]],
    [[2, 8, 4, 2], [4, 6, 4, 2], [6, 4, 4, 2], [8, 2, 4, 2]],
    partition(random),
  ]);
  const across = ([x, y, width, height]: Wall): Wall => [SIDE - x - width, y, width, height];
  const turned = ([x, y, width, height]: Wall): Wall => [SIDE - y - height, x, height, width];
  const turnedBy = (walls: Wall[], turns: number): Wall[] => turns ? turnedBy(walls.map(turned), turns - 1) : walls;
  const copies = pick(random, [
    [],
    shape.map(across),
    turnedBy(shape, 2),
    [1, 2, 3].flatMap((turns) => turnedBy(shape, turns)),
  ]);
  return turnedBy([...shape, ...copies], randomIndex(random, 4));
}

function overlap([x, y, width, height]: Wall, other: Wall): boolean {
  return x < other[0] + other[2] && other[0] < x + width && y < other[1] + other[3] && other[1] < y + height;
}

function drawPlan(recipe: PuzzleRecipe, random: Random): LevelPlan {
  const { figure, theme, charges, fences, smell, cats = 0 } = recipe;
  const middle = centreOf(boundsOf(FIGURES[figure].outline));
  const near = (offset: number): number => Math.floor(SIDE / 2 - offset) + randomIndex(random, 5) - 2;
  const anywhere = (): number => 3 + randomIndex(random, SIDE - 6);
  return {
    title: "",
    figure,
    theme,
    cheese: [near(middle.x), near(middle.y)],
    stride: 4 + randomIndex(random, 4),
    mice: shuffled(random, HOLES).slice(0, recipe.mice),
    walls: Array.from({ length: 1 + randomIndex(random, 2) }, () => drawWalls(random)).flat(),
    ...cats > 0 && { cats: Array.from({ length: cats }, (): [number, number] => [anywhere(), anywhere()]) },
    ...charges && { charges },
    ...fences && { fences },
    ...smell && { smell },
  };
}

/** Nothing is drawn over anything else, and no cat sits at a hole. */
function isTidy({ walls, cats = [], mice }: LevelPlan): boolean {
  const holes = mice.map((hour) => edgeAt(PLAN_SIZE, hour));
  const spaces = [...holes, ...cats.map(middleOfCell)].map(({ x, y }): Wall => [x - 2, y - 2, 4, 4]);
  return [...walls, ...spaces].every((one, index, all) =>
    all.slice(index + 1).every((other) => !overlap(one, other))
  ) &&
    cats.every((cat) => holes.every((hole) => distance(hole, middleOfCell(cat)) > 9));
}

/** One random board, if it meets the recipe. The cheap tests come first. */
export function tryPuzzle(recipe: PuzzleRecipe, random: Random): Puzzle | undefined {
  let plan;
  do plan = drawPlan(recipe, random); while (!isTidy(plan));
  if (planRefusal(plan)) return undefined;
  const round = new PuzzleRound(plan);
  const limit = MOST_MOVES_TO_TRY;
  if (recipe.needs.length > 0 && playGreedily(round).won) return undefined;
  if (!recipe.needs.every((tool) => needsTool(plan, tool, limit))) return undefined;
  const search = solvePuzzle(round, { limit });
  if (search.verdict !== "winnable" || search.cost > LONGEST_DETOUR) return undefined;
  const isGood = (surprisesIn(round, { limit }) ?? Infinity) <= recipe.mostSurprises &&
    randomWinRate(round, 400, 0) <= recipe.mostRandomWins;
  return isGood ? { ...plan, par: search.moves.length } : undefined;
}
