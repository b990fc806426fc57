import { type MazeCard, mazeCard } from "../../lib/maze/card.ts";
import { type LoadedMaze, readMaze } from "../../lib/maze/mod.ts";
import { readBuiltInFiles } from "./built_in_files.ts";

export interface BuiltInMaze extends LoadedMaze {
  card: MazeCard;
}

const SMALL_WORDS = ["and", "of", "the"];

/** "lair-of-the-minotaur" becomes "Lair of the Minotaur". */
function titleOf(id: string): string {
  const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
  return id.split(/[-_]/).map((word, index) => index > 0 && SMALL_WORDS.includes(word) ? word : capitalised(word)).join(
    " ",
  );
}

function load(): BuiltInMaze[] {
  const mazes: BuiltInMaze[] = [];
  for (const [fileName, text] of readBuiltInFiles()) {
    const id = fileName.replace(/\.txt$/i, "");
    const loaded = readMaze(new TextEncoder().encode(text));
    if (loaded.ok) mazes.push({ ...loaded.value, card: mazeCard(id, titleOf(id), loaded.value.maze) });
    else console.error(`mazes/${fileName} is left out. ${loaded.error}`);
  }
  return mazes.sort((a, b) => a.maze.walls.length - b.maze.walls.length);
}

let loaded: BuiltInMaze[] | undefined;

/** From the smallest to the largest. */
export function builtInMazes(): readonly BuiltInMaze[] {
  return loaded ??= load();
}

export function builtInCards(): MazeCard[] {
  return builtInMazes().map(({ card }) => card);
}
