// The buttons below a puzzle's pieces.
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { t } from "../../platform/messages.ts";
import { FENCE_WAYS } from "../play/live_game.ts";
import { bombTools, type TrayTool } from "../play/Tray.tsx";
import type { LivePuzzle } from "./live_puzzle.ts";

interface PuzzleTrayTool extends TrayTool {
  makes(move: PuzzleMove): boolean;
}

export function puzzleTools(game: LivePuzzle): PuzzleTrayTool[] {
  const { round } = game;
  const wait: PuzzleTrayTool = {
    name: t("cheesePuzzles.wait.name"),
    shortName: t("cheesePuzzles.wait.name"),
    does: t("cheesePuzzles.wait.does"),
    picture: "emoji:hourglass-not-done",
    use: () => void game.play({ kind: "wait" }),
    makes: ({ kind }) => kind === "wait",
  };
  const fences = (round.level.fences ? FENCE_WAYS : []).map((way): PuzzleTrayTool => ({
    name: t(`cheesePuzzles.fence.${way}`),
    picture: way === "upright" ? "art:cheese/fence-upright" : "art:cheese/fence-across",
    shortName: t("cheesePuzzles.fence.short"),
    does: t("cheesePuzzles.fence.does"),
    left: round.fencesLeft,
    use: way,
    makes: (move) => move.kind === "fence" && round.fencePlaces[move.place].upright === (way === "upright"),
  }));
  const bombs = bombTools(game).map((tool): PuzzleTrayTool => ({
    ...tool,
    makes: (move) => move.kind === "bomb" && move.item === tool.use,
  }));
  return [wait, ...fences, ...bombs];
}
