import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HintAnswer } from "../../../lib/puzzles.ts";
import type { Result } from "../../../lib/result.ts";
import { t } from "../../platform/messages.ts";
import { SteppedHint } from "../../ui/SteppedHint.tsx";
import { runInRulesWorker } from "../jobs.ts";
import type { OpenMaze } from "../open_maze.ts";
import { levelAt } from "../seed_links.ts";
import { wasRouteSeen } from "../play/bests.ts";
import { ruleMoveName } from "./description.ts";
import { moveTowards } from "./rule_play.ts";

export function RuleHint({ open }: { open: OpenMaze }): JSX.Element {
  const { maze, rulePlay } = open;
  const { history, player } = rulePlay.walk!;
  const [isAsking, setIsAsking] = useState(() => levelAt(open.seedQuery) !== null && !wasRouteSeen(maze));
  const [found, setFound] = useState<Result<HintAnswer<number>, string> | null>(null);
  useEffect(() => {
    const left = new AbortController();
    if (!isAsking) runInRulesWorker((jobs) => jobs.findMazeHint(maze, history), left.signal).then(setFound);
    return () => left.abort();
  }, [isAsking]);
  // Asking again shows the move. It never agrees to the cost, or takes moves back.
  useEffect(() => {
    if (found?.ok && typeof found.value === "object" && found.value.undo === 0) {
      rulePlay.hinted.value = found.value.moves[0];
    }
  }, [rulePlay.hintAsks.value]);
  const hinted = rulePlay.hinted.value;
  return (
    <SteppedHint
      onAgree={isAsking ? () => setIsAsking(false) : undefined}
      found={found}
      shown={hinted === null
        ? null
        : t("maze.say.hintedMove", { move: ruleMoveName(moveTowards(maze, player, hinted)) })}
      onUndo={(moves) => rulePlay.undo(moves)}
      onShow={(cell) => rulePlay.hinted.value = cell}
      onGiven={() => open.noteRouteSeen()}
      onClose={() => rulePlay.hintAsks.value = 0}
    />
  );
}
