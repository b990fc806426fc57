// A maze in words, on request: where the player is, and then the junctions round about and what joins them.
import { rulesIn } from "../../../lib/maze/rules/pieces.ts";
import { exitsOf } from "../../../lib/maze/topology.ts";
import type { Walk } from "../../../lib/maze/walk.ts";
import { choicesNear, waysFrom } from "../../../lib/maze/ways.ts";
import type { BoardInWords } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import type { OpenMaze } from "../open_maze.ts";
import { describeRuleWalk, piecesAround, piecesNow } from "../rules/description.ts";
import { placeName, wayName } from "./play_mode.ts";

/** All of a maze with rules, and as much of a large one as can be listened to. */
const MOST_PLACES = 100;

export function describeWay({ maze, visited }: Walk, from: number, way: number[]): string {
  const cell = way.at(-1)!;
  const exits = exitsOf(maze, cell).length;
  const end = cell === maze.finish ? "finish" : exits === 1 ? "deadEnd" : exits > 2 ? "junction" : "other";
  const said = t("maze.ways.way", {
    way: wayName(maze, from, way[0]),
    steps: way.length,
    place: placeName(maze, cell),
    end,
  });
  return visited[cell] && !maze.pieces ? `${said} ${t("maze.ways.visited")}` : said;
}

export function describeMaze({ maze, play, rulePlay }: OpenMaze): BoardInWords {
  const [walk, ruleWalk] = [play.walk.value, rulePlay.walk];
  return {
    brief: [
      t("maze.ways.size", { columns: maze.columns, rows: maze.rows }),
      ruleWalk ? describeRuleWalk(ruleWalk) : play.description.value,
      walk.moves > 0 && t("maze.say.finishAt", { place: placeName(maze, maze.finish) }),
      ...rulesIn(maze).map((rule) => t(`maze.rule.${rule}.about`)),
    ],
    detail: choicesNear(maze, walk.player, MOST_PLACES).map((cell) => [
      t("maze.ways.from", { place: placeName(maze, cell) }),
      ruleWalk && piecesAround(maze, cell, piecesNow(ruleWalk)),
      ...waysFrom(maze, cell).map((way) => describeWay(walk, cell, way)),
    ]),
  };
}
