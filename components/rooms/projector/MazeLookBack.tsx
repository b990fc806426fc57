import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { between, type Point } from "../../../lib/geometry.ts";
import { cellMiddle } from "../../../lib/maze/geometry.ts";
import { checkedMaze } from "../../../lib/maze/saves.ts";
import { shortestRoute } from "../../../lib/maze/solve.ts";
import { commonWrongTurns, retrace } from "../../../lib/rooms/look_back.ts";
import { mazeRound } from "../../../lib/rooms/maze_round.ts";
import { START_FLAG } from "../../maze/art/figures.ts";
import { markerLayers } from "../../maze/art/miniature.ts";
import { CELL } from "../../maze/art/shape.ts";
import { Layers } from "../../maze/art/Shapes.tsx";
import { MAZE_THEMES } from "../../maze/art/themes.ts";
import { t } from "../../platform/messages.ts";
import { everyFrame, prefersReducedMotion } from "../../platform/motion.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Fields.tsx";
import type { LookBackProps } from "../round_look.ts";
import { MazeGround, mazeViewBox } from "./MazeGround.tsx";
import { Scene } from "./Scene.tsx";

/** Every route takes this long, so that none is seen to come last. */
const REPLAY_SECONDS = 9;
const MOST_MARKS = 5;
const THREADS = ["#ef476f", "#f59e0b", "#14b8a6", "#a56be8", "#ff7a3d", "#e85dc0"];

/** How much has been played, from 0 to 1. With less motion it starts at the end. */
function useReplay(): [share: number, again: () => void] {
  const [share, setShare] = useState(0);
  const [showing, setShowing] = useState(0);
  useLayoutEffect(() => {
    if (showing === 0 && prefersReducedMotion()) return setShare(1);
    return everyFrame((seconds) => {
      setShare(Math.min(1, seconds / REPLAY_SECONDS));
      return seconds < REPLAY_SECONDS;
    });
  }, [showing]);
  return [share, () => setShowing(showing + 1)];
}

function pointsText(points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
}

function soFar(points: Point[], share: number): Point[] {
  const moves = share * (points.length - 1);
  const whole = Math.floor(moves);
  return [...points.slice(0, whole + 1), between(points[whole], points[Math.ceil(moves)], moves - whole)];
}

/** All the routes at once, and then where they went wrong and the best way. */
export function MazeLookBack(
  { board, routes, bestAtFirst = true }: LookBackProps<"maze"> & { bestAtFirst?: boolean },
): JSX.Element {
  const { maze, threads, marks, best } = useMemo(() => {
    const [maze, referee] = [checkedMaze(board.maze), mazeRound.referee(board)];
    const retraced = routes.map((route) => retrace(referee, route));
    // Each keeps to its own side of the passage, so that a way that many took looks wide.
    const threads = retraced.map(({ cells }, at) => {
      const [out, angle] = [0.26 * Math.sqrt(at / routes.length), at * 2.4];
      return cells.map((cell) => cellMiddle(maze, cell))
        .map(({ x, y }) => ({ x: x + out * Math.cos(angle), y: y + out * Math.sin(angle) }));
    });
    const best = Array.from(shortestRoute(maze)!, (cell) => cellMiddle(maze, cell));
    return { maze, threads, best, marks: commonWrongTurns(retraced).slice(0, MOST_MARKS) };
  }, [board, routes]);
  const [share, replay] = useReplay();
  const [shows, setShows] = useState({ wrongTurns: true, best: bestAtFirst });
  const { traveller, goal } = MAZE_THEMES[board.theme];
  const [isOver, drawn] = [share === 1, threads.map((points) => soFar(points, share))];
  // In a large maze, marks and figures cover several cells.
  const size = Math.max(1, maze.columns / 20, maze.rows / 14);
  return (
    <Scene theme={board.theme} class="gap-[0.6em] p-[0.6em] landscape:flex-row">
      <div class="relative min-h-0 min-w-0 flex-1" dir="ltr">
        <MazeGround maze={maze} theme={board.theme} />
        <svg
          viewBox={mazeViewBox(maze)}
          class="absolute inset-0 size-full"
          role="img"
          aria-label={t("roomPage.lookBack.routes", { count: routes.length })}
        >
          <g fill="none" stroke-linecap="round" stroke-linejoin="round">
            <g stroke-width={Math.max(0.07, 0.2 / Math.sqrt(routes.length || 1)) * size} stroke-opacity={0.75}>
              {drawn.map((points, at) => (
                <polyline key={at} points={pointsText(points)} stroke={THREADS[at % THREADS.length]} />
              ))}
            </g>
            {isOver && shows.best && (
              <g data-best-route>
                <polyline points={pointsText(best)} stroke="#fff" stroke-width={0.24 * size} />
                <polyline points={pointsText(best)} stroke="#1f5fe0" stroke-width={0.15 * size} />
              </g>
            )}
          </g>
          <Layers layers={markerLayers({ start: best[0], finish: best.at(-1)! }, size, [START_FLAG, goal])} />
          {!isOver && (
            <Layers
              layers={drawn.map((points) => (
                { shapes: traveller, place: { ...points.at(-1)!, scale: 0.6 * size / CELL } }
              ))}
            />
          )}
          {isOver && shows.wrongTurns && marks.map(({ value: cell, players }) => {
            const { x, y } = cellMiddle(maze, cell);
            return (
              <g key={cell} data-wrong-turn={players} transform={`translate(${x} ${y}) scale(${size / CELL})`}>
                <path d="M0-44l44 44-44 44-44-44z" fill="#ffd12e" stroke="#3b2a20" stroke-width={5} />
                <text y={14} text-anchor="middle" font-size={40} font-weight={800} fill="#3b2a20">
                  {routes.length > 1 ? players : "!"}
                </text>
              </g>
            );
          })}
        </svg>
      </div>
      <div class="room-sign room-notes">
        <h2 class="text-[1.3em] leading-tight">{t("roomPage.lookBack.routes", { count: routes.length })}</h2>
        <Switch
          label={t("roomPage.lookBack.wrongTurns")}
          checked={shows.wrongTurns}
          onChange={(wrongTurns) => setShows({ ...shows, wrongTurns })}
        />
        {routes.length > 1 && (
          <p class="text-soft">{t("roomPage.lookBack.trickiest", { count: marks[0]?.players ?? 0 })}</p>
        )}
        <Switch
          label={t("roomPage.lookBack.best", { moves: best.length - 1 })}
          checked={shows.best}
          onChange={(best) => setShows({ ...shows, best })}
        />
        <Button icon="lucide:rotate-ccw" onClick={replay}>{t("roomPage.lookBack.replay")}</Button>
      </div>
    </Scene>
  );
}
