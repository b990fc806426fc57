// The maze that was open when someone left for the computing pages, which offer to use it. It stays in that tab.
import * as v from "valibot";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../../../lib/maze/levels.ts";
import { packedMazeSchema } from "../../../lib/maze/saves.ts";
import { TabSave } from "../../platform/tab_save.ts";

export const COMPUTING_PAGE = "/maze/computing";

export interface CarriedMaze {
  name: string;
  /** Packed. */
  maze: string;
  theme: MazeThemeName;
  /** Its id on the site or its seed link's query, if that gives this very maze. */
  source?: string;
}

export const carriedMaze = new TabSave<CarriedMaze>({
  name: "maze-carried",
  schema: v.object({
    name: v.string(),
    maze: packedMazeSchema,
    theme: v.picklist(MAZE_THEME_NAMES),
    source: v.optional(v.string()),
  }),
});
