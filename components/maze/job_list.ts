import { analyseMaze } from "../../lib/maze/analysis.ts";
import { makePuzzles } from "../../lib/maze/class_set.ts";
import { buildMaze } from "../../lib/maze/generate.ts";
import { parseMaze } from "../../lib/maze/read.ts";
import { exportFile } from "./export/export.ts";

/** All that can take longer than a frame. The worker runs these. */
export const MAZE_JOBS = { parseMaze, buildMaze, analyseMaze, makePuzzles, exportFile };
