import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import type { HintAnswer } from "../../../lib/puzzles.ts";
import { SteppedHint } from "../../ui/SteppedHint.tsx";
import { useCheeseJob } from "../jobs.ts";
import { nameOfMove } from "./description.ts";
import type { LivePuzzle } from "./live_puzzle.ts";

interface HintProps {
  game: LivePuzzle;
  /** Then it asks first, and tells nothing until the player agrees. */
  costsStar?: boolean;
  /** It has told the player something. */
  onGiven(): void;
  onClose(): void;
}

export function Hint({ game, costsStar = false, onGiven, onClose }: HintProps): JSX.Element {
  const history = game.history.value;
  const [isAsking, setIsAsking] = useState(costsStar);
  const found = useCheeseJob<HintAnswer<PuzzleMove>>(
    history,
    isAsking ? undefined : (jobs) => jobs.findHint(game.plan, history),
  );
  return (
    <SteppedHint
      onAgree={isAsking ? () => setIsAsking(false) : undefined}
      found={found}
      shown={game.hinted.value && nameOfMove(game, game.hinted.value)}
      onUndo={(moves) => game.undo(moves)}
      onShow={(move) => game.hinted.value = move}
      onGiven={onGiven}
      onClose={onClose}
    />
  );
}
