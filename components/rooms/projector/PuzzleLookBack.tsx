import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { commonFirstMoves } from "../../../lib/rooms/look_back.ts";
import { PlanPicture } from "../../cheese/art/PlanPicture.tsx";
import { LivePuzzle } from "../../cheese/puzzles/live_puzzle.ts";
import { describeMove } from "../../cheese/puzzles/description.ts";
import { t } from "../../platform/messages.ts";
import type { LookBackProps } from "../round_look.ts";
import { Scene } from "./Scene.tsx";

const LETTERS = [..."ABCD"];

/** The commonest first moves, lettered on the board. */
export function PuzzleLookBack({ board, routes }: LookBackProps<"cheese">): JSX.Element {
  const game = useMemo(() => new LivePuzzle(board.plan, [board.start]), [board]);
  // There is nothing to undo before the first move.
  const firsts = commonFirstMoves(routes as PuzzleMove[][]).slice(0, LETTERS.length);
  return (
    <Scene theme="garden" class="gap-[0.6em] p-[0.6em] landscape:flex-row">
      <PlanPicture plan={board.plan} unsolved class="min-h-0 min-w-0 flex-1">
        {firsts.map(({ value: move }, at) => {
          if (move.kind === "wait") return null;
          const { x, y } = game.placeOf(move);
          return (
            <g key={at} transform={`translate(${x} ${y}) scale(.04)`}>
              <circle r={36} fill="#ffd12e" stroke="#3b2a20" stroke-width={5} />
              <text y={16} text-anchor="middle" font-size={46} font-weight={800} fill="#3b2a20">{LETTERS[at]}</text>
            </g>
          );
        })}
      </PlanPicture>
      <div class="room-sign room-notes landscape:w-[22em]">
        <h2 class="text-[1.3em] leading-tight">{t("roomPage.lookBack.firstMoves", { count: routes.length })}</h2>
        <ol class="space-y-[0.6em]">
          {firsts.map(({ value: move, players }, at) => (
            <li key={at} class="flex items-center gap-[0.6em] leading-tight">
              <b class="grid size-[1.9em] shrink-0 place-items-center rounded-full bg-[#ffd12e] text-[#3b2a20]">
                {LETTERS[at]}
              </b>
              <div class="flex-1">
                {describeMove(game, move)}
                <p class="flex items-center gap-[0.5em] font-bold whitespace-nowrap">
                  <span
                    class="h-[0.7em] rounded-full bg-accent"
                    style={{ width: `${60 * players / firsts[0].players}%` }}
                  />
                  {t("roomPage.lobby.count", { count: players })}
                </p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </Scene>
  );
}
