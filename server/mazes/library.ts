import { type MazeCard, mazeCard } from "../../lib/maze/card.ts";

import { packMaze } from "../../lib/maze/pack.ts";
import { type LoadedMaze, readMaze } from "../../lib/maze/read.ts";
import { type Message, message, type MessageCode } from "../../lib/messages/message.ts";
import type { NamedMaze } from "../../lib/rooms/referee.ts";
import type { Database } from "../database/database.ts";
import { Refusal } from "../errors.ts";
import { translatorFor } from "../language.ts";
import { looksLikeId } from "../secrets.ts";
import { readBuiltInFiles } from "./built_in_files.ts";
import { findUpload, type StoredMaze } from "./store.ts";

interface BuiltInMaze extends LoadedMaze {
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

/** Our own mazes have a name in each language. A host's files and uploads have only the one. */
export function builtInName(id: string): Message | null {
  const code = `mazeLibrary.name.${id}`;
  return code in translatorFor("en").messages ? message(code as MessageCode) : null;
}

/** `word` puts a message into the reader's language. */
export function builtInCards(word: (name: Message) => string): MazeCard[] {
  return builtInMazes().map(({ card }) => {
    const name = builtInName(card.id);
    return name ? { ...card, name: word(name) } : card;
  });
}

interface FoundMaze extends Omit<StoredMaze, "owner"> {
  packed: Uint8Array;
  /** Null for a built-in maze. */
  owner: string | null;
  /** The id of the built-in maze that comes after this one. */
  next: string | null;
}

/** A built-in maze or an upload. */
export async function findMaze(database: Database, id: string): Promise<FoundMaze | null> {
  const builtIn = builtInMazes();
  const index = builtIn.findIndex(({ card }) => card.id === id);
  if (index >= 0) {
    const { card, maze, noticeCodes: notices = [] } = builtIn[index];
    return {
      name: card.name,
      maze,
      packed: packMaze(maze),
      notices,
      owner: null,
      next: builtIn[index + 1]?.card.id ?? null,
    };
  }
  const upload = looksLikeId(id) ? await findUpload(database, id) : null;
  return upload && Object.assign(upload, { next: null });
}

/** Refuses with 404 if there is none. */
export async function requireMaze(database: Database, id: string): Promise<FoundMaze> {
  const found = await findMaze(database, id);
  if (found) return found;
  throw new Refusal(404, message("mazeLibrary.notFound"));
}

/** The same, for a room, whose players each read its name in their own language. */
export async function requireNamedMaze(database: Database, id: string): Promise<NamedMaze> {
  const { name, maze } = await requireMaze(database, id);
  return { title: builtInName(id) ?? name, maze };
}
