// A puzzle waits for its worker before the first move, so it has a small one, without the readers of files.
import { expose } from "comlink";
import { analyseMaze } from "../../../lib/maze/analysis.ts";
import { makeRuleMaze } from "../../../lib/maze/rules/book.ts";
import { findMazeHint } from "../../../lib/maze/rules/search.ts";

const jobs = { makeRuleMaze, analyseMaze, findMazeHint };
export type RuleJobs = typeof jobs;

expose(jobs);
