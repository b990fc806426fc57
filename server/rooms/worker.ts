// The server's worker for making a lesson's boards. `lessons.ts` starts it.
import { expose } from "comlink";
import { randomInt } from "node:crypto";
import { generateMaze } from "../../lib/maze/generate.ts";
import { generateRuleMaze } from "../../lib/maze/rules/generate.ts";
import { planTasks } from "../../lib/rooms/lessons/lesson.ts";
import type { NamedMaze } from "../../lib/rooms/referee.ts";
import type { RoundBody } from "../../lib/rooms/round_body.ts";

const jobs = {
  /** `mazes` has each that a task names by its id. */
  planTasks: (tasks: RoundBody[], mazes: Map<string, NamedMaze>) =>
    planTasks(tasks, {
      random: () => randomInt(2 ** 32) / 2 ** 32,
      makeMaze: (recipe) => Promise.resolve("rules" in recipe ? generateRuleMaze(recipe) : generateMaze(recipe)),
      findMaze: (id) => Promise.resolve(mazes.get(id)!),
    }),
};
export type LessonJobs = typeof jobs;

expose(jobs);
