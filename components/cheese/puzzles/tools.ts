// The buttons below a puzzle's pieces, and the words for its moves.
import type { PuzzleMove } from "../../../lib/cheese/puzzles/turns.ts";
import { t } from "../../platform/messages.ts";
import { FENCE_WAYS } from "../play/live_game.ts";
import { sideOfCheese } from "../play/narration.ts";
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

export function describeMove(game: LivePuzzle, move: PuzzleMove): string {
  if (move.kind === "wait") return t("cheesePuzzles.move.wait");
  const side = sideOfCheese(game.round.arena, game.placeOf(move));
  switch (move.kind) {
    case "piece":
      return t("cheesePuzzles.move.piece", { side });
    case "fence":
      return t("cheesePuzzles.move.fence", { side });
    case "bomb":
      return t("cheesePuzzles.move.bomb", { item: move.item, side });
  }
}

/** A move and its forecast, for someone who cannot see the board. */
export function describeForecast(game: LivePuzzle, move: PuzzleMove): string {
  const refusal = game.refusal(move);
  if (refusal) return t(refusal);
  const fates = game.forecast(move).legs.map((way, index) => {
    const legs = way.slice(Math.min(game.sketch.value?.length ?? 0, way.length - 1));
    const [{ fate, track }] = legs;
    const [number, end] = [index + 1, track.at(-1)];
    if (fate === "eats") return t("cheesePuzzles.forecast.eats", { number });
    if (fate === "caught") return t("cheesePuzzles.forecast.caught", { number });
    if (fate === "shut-out" || !end) return t("cheesePuzzles.forecast.staysOut", { number });
    const side = sideOfCheese(game.round.arena, end);
    return legs.at(-1)!.fate === "eats"
      ? t("cheesePuzzles.forecast.walks", {
        number,
        side,
        steps: legs.slice(1).reduce((sum, { track }) => sum + track.length - 1, 0),
      })
      : t("cheesePuzzles.forecast.heldUp", { number, side });
  });
  return [describeMove(game, move), ...fates].join(" ");
}
