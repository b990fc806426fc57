// The search page has a small worker of its own, so that the Maze's is no larger for it.
import { expose } from "comlink";
import { recordSearches } from "../../../lib/maze/search/methods.ts";

const jobs = { recordSearches };
export type SearchJobs = typeof jobs;

expose(jobs);
