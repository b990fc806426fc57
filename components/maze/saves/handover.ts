// Choosing a language reloads the page. This carries the open maze across, where its address would not bring it back.
import * as v from "valibot";
import { editHistorySchema } from "../../../lib/maze/editor.ts";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { packedMazeSchema } from "../../../lib/maze/saves.ts";
import { wholeNumber } from "../../../lib/parse.ts";
import { TabSave } from "../../platform/tab_save.ts";
import type { OpenMaze } from "../open_maze.ts";
import type { DraftOrigin } from "./autosave.ts";

const schema = v.object({
  name: v.string(),
  source: v.nullable(v.object({ id: v.string(), name: v.string() })),
  next: v.nullable(v.string()),
  maze: packedMazeSchema,
  mode: v.picklist(["play", "edit"]),
  unsaved: v.boolean(),
  history: editHistorySchema,
  draft: v.object({ id: v.string(), value: v.object({ edits: wholeNumber(0), editedAt: wholeNumber(0) }) }),
});

export type Handover = v.InferOutput<typeof schema>;

const entry = new TabSave<Handover>({ name: "maze-handover", schema });

/** False if there was no need, or no room. */
export function handOver({ name, source, next, maze, mode, edit }: OpenMaze, draft: DraftOrigin): boolean {
  const { unsaved, canUndo, canRedo, history } = edit;
  const isAsLinked = source.value && mode.value === "play" && !unsaved.value && !canUndo.value && !canRedo.value;
  return !isAsLinked && entry.write({
    name: name.value,
    source: source.value,
    next,
    maze: mazeToText(maze),
    mode: mode.value,
    unsaved: unsaved.value,
    history,
    draft,
  });
}

export function takeHandover(): Handover | undefined {
  return entry.take();
}
