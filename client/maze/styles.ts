import type { Algorithm } from "../../lib/maze/recipe.ts";

/** Each way of generating a maze, by what its mazes are like. `method` is for those who know the algorithms. */
export const STYLES: Record<Algorithm, { name: string; about: string; method: string }> = {
  backtracker: {
    name: "Winding",
    about: "Long, twisty paths with few forks. A wrong turn goes a long way.",
    method: "Backtracker",
  },
  kruskal: { name: "Twiggy", about: "Lots of forks, and short dead ends that are easy to spot.", method: "Kruskal" },
  prim: {
    name: "Starburst",
    about: "Paths fan out from one spot, so the way is short. Good for a first go.",
    method: "Prim",
  },
  wilson: { name: "Tangled", about: "Long and short paths mixed, with no pattern to help you.", method: "Wilson" },
  division: {
    name: "Rooms",
    about: "Long straight walls with one door each, like a house.",
    method: "Recursive division",
  },
};
