import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box, Point } from "../../../lib/geometry.ts";
import { usesSwitches } from "../../access/switches.tsx";
import { t } from "../../platform/messages.ts";
import { FRAME, type Layout, placed } from "../play/layout.ts";
import { nameOfMove } from "./description.ts";
import type { LivePuzzle } from "./live_puzzle.ts";

const SIZE = 44;

function boxAround({ board, scale }: Layout, { x, y }: Point): Box {
  const [left, top] = [board.x + (x + FRAME) * scale, board.y + (y + FRAME) * scale];
  return { x: left - SIZE / 2, y: top - SIZE / 2, width: SIZE, height: SIZE };
}

/** Each legal move as a button on its own spot, for a switch or a screen reader. No pointer reaches them. */
export function MoveButtons({ game, layout }: { game: LivePuzzle; layout: Layout }): JSX.Element {
  void game.moves.value;
  // A switch would otherwise pick before the mice had been seen to stop.
  const moves = usesSwitches.value && game.isWalking ? [] : game.legalMoves;
  const hinted = JSON.stringify(game.hinted.value);
  // A screen reader that moves from this list stays in it, though the button that it pressed has gone.
  const group = useRef<HTMLDivElement>(null);
  const hadFocus = !usesSwitches.value && group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) group.current!.querySelector("button")?.focus();
  });
  return (
    <div ref={group} role="group" aria-label={t("cheesePuzzles.moveList")} data-choices>
      {moves.map((move) => (
        <button
          key={JSON.stringify(move)}
          type="button"
          class="pointer-events-none z-20 rounded-full"
          style={placed(move.kind === "wait" ? layout.items[0] : boxAround(layout, game.placeOf(move)))}
          tabIndex={-1}
          aria-label={nameOfMove(game, move)}
          aria-current={JSON.stringify(move) === hinted && "step"}
          onFocus={() => game.considered = move}
          onBlur={() => game.considered = null}
          onClick={() => game.play(move)}
        />
      ))}
    </div>
  );
}
