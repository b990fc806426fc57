import { withResult } from "../../../lib/cheese/progress.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { resumeRound, takeSnapshot } from "../../../lib/cheese/snapshot.ts";
import { starsFor } from "../../../lib/cheese/stars.ts";
import { markUnderWay } from "../../under_way.ts";
import { random } from "../../world.ts";
import { savedRound, updatePlayer } from "../saves.ts";
import { Game, SECONDS_A_COUNT } from "./game.ts";
import type { Puzzle } from "./puzzle.ts";

const newSeed = (): number => Math.floor(random() * 2 ** 32);

export function forgetRound(): void {
  savedRound.remove();
  markUnderWay("cheese", false);
}

/** The saved round of this puzzle, paused, or else a new one. */
export function openGame({ level, setup }: Puzzle): Game {
  const saved = savedRound.read();
  if (saved?.setup !== setup) return new Game(new Round(level, newSeed()), SECONDS_A_COUNT.first);
  const game = new Game(resumeRound(level, newSeed(), saved.snapshot), SECONDS_A_COUNT.again);
  game.pause();
  return game;
}

export function restartGame({ level }: Puzzle): Game {
  forgetRound();
  return new Game(new Round(level, newSeed()), SECONDS_A_COUNT.again);
}

/** Saves the round at each move and pause, and the player's result at its end. Returns the function that stops it. */
export function keepGame(game: Game, { name, setup, scoring }: Puzzle): () => void {
  const { round } = game;
  return game.listen(({ kind }) => {
    if (kind === "won" || kind === "lost") {
      forgetRound();
      if (!scoring) return;
      updatePlayer((player) => withResult(player, scoring.id, starsFor(round, scoring.parSeconds), round.seconds));
    } else if (["snapped", "blast", "paused"].includes(kind) && round.steps > 0 && !round.outcome) {
      markUnderWay("cheese", savedRound.write({ puzzle: name, setup, snapshot: takeSnapshot(round) }));
    }
  });
}
