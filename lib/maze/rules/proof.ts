// Proves that the book's mazes are what they claim to be.
import { fewestMoves } from "../solve.ts";
import { writeMaze } from "../write.ts";
import { layoutOfPuzzle, makeRuleMaze } from "./book.ts";
import type { MazePuzzleId } from "./chapters.ts";
import { distancesByWalls, greedyWinsMaze, movesWithout } from "./measures.ts";
import { rulesIn } from "./pieces.ts";
import { MazeRules } from "./position.ts";

const MOST_GREEDY_WINS = 12;

export interface MazeProof {
  id: MazePuzzleId;
  /** Its saved text. */
  file: string;
  par: number;
  fewestMoves: number | null;
  /** The shortest walk between the same walls. */
  movesWithoutRules: number;
  greedyWins: boolean;
  /** Those that could be taken away, and leave the fewest moves as they are. */
  idleRules: string[];
}

export function proveMaze(id: MazePuzzleId): MazeProof {
  const maze = makeRuleMaze(id);
  const moves = fewestMoves(maze);
  return {
    id,
    file: new TextDecoder().decode(writeMaze(maze)),
    par: layoutOfPuzzle(id).par,
    fewestMoves: moves,
    movesWithoutRules: distancesByWalls(maze)[maze.start],
    greedyWins: greedyWinsMaze(new MazeRules(maze)),
    idleRules: rulesIn(maze).filter((rule) => movesWithout(maze, rule) === moves),
  };
}

export function bookFaults(proofs: MazeProof[]): string[] {
  const greedyWins = proofs.filter((proof) => proof.greedyWins).length;
  return [
    ...proofs.flatMap(({ id, par, fewestMoves, movesWithoutRules, idleRules }) => [
      fewestMoves !== par && `${id}: its par is ${par}, but the fewest moves are ${fewestMoves ?? "none"}.`,
      fewestMoves === movesWithoutRules && `${id}: it takes as many moves without its rules.`,
      idleRules.length > 0 && `${id}: it takes as many moves without ${idleRules.join(" or ")}.`,
    ]),
    greedyWins > MOST_GREEDY_WINS && `The greedy player wins ${greedyWins}, and may win ${MOST_GREEDY_WINS}.`,
  ].filter((fault) => fault !== false);
}
