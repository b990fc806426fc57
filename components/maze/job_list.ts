import { analyseMaze } from "../../lib/maze/analysis.ts";
import { makeSheetMazes } from "../../lib/maze/class_set.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { readMaze } from "../../lib/maze/read.ts";
import { exportFile } from "./export/export.ts";

/** All that can take longer than a frame. The worker runs these. */
export const MAZE_JOBS = { readMaze, generateMaze, analyseMaze, makeSheetMazes, exportFile };
