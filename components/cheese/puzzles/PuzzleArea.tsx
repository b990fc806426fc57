import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DescribeBoard } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import { placed } from "../play/layout.ts";
import type { DragState } from "../play/input.ts";
import { PlayArea } from "../play/PlayArea.tsx";
import { Tray } from "../play/Tray.tsx";
import type { DemonstrationPlayer } from "./demonstration.ts";
import { describeForecast, describePuzzle } from "./description.ts";
import type { LivePuzzle } from "./live_puzzle.ts";
import { MoveButtons } from "./MoveButtons.tsx";
import { puzzleTools } from "./tools.ts";

const STATUS_SIZE = { width: 236, height: 46 };

interface PuzzleAreaProps {
  game: LivePuzzle;
  /** Shows how to drag. */
  tutorial?: boolean;
  /** It takes the player's place. */
  demonstration?: DemonstrationPlayer;
  status: ComponentChildren;
  /** Lies over the foot of the board. */
  note?: ComponentChildren;
  /** Takes the tray's place when the puzzle is over. */
  result: ComponentChildren;
}

/** A puzzle's board and tray. */
export function PuzzleArea(
  { game, tutorial = false, demonstration, status, note, result }: PuzzleAreaProps,
): JSX.Element {
  const tools = useMemo(() => puzzleTools(game), [game.moves.value]);
  const hint = game.hinted.value;
  const hinted = hint?.kind === "piece" ? hint.slot : tools.find(({ makes }) => hint && makes(hint))?.name;
  const isLive = game.isLive;
  const describeAim = ({ held: { value }, at, tolerance }: DragState): string | undefined => {
    const move = value === null ? undefined : game.moveFor(value, at, tolerance);
    return move && describeForecast(game, move);
  };
  return (
    <div inert={demonstration !== undefined}>
      <PlayArea
        game={game}
        tools={tools.length}
        statusSize={STATUS_SIZE}
        guidance={{ tutorial, threats: false }}
        onFrame={demonstration && ((...frame) => demonstration.advance(...frame))}
        describeAim={describeAim}
      >
        {(controls) => (
          <>
            <div style={placed(controls.layout.status)} class="flex items-center gap-1 ps-1 font-display">{status}</div>
            <div style={placed(controls.layout.board)} role="group" aria-label={t("cheese.board")} data-board>
              {note}
            </div>
            {isLive && <MoveButtons game={game} layout={controls.layout} />}
            {isLive
              ? <Tray {...controls} tools={tools} marksThreats={false} hinted={hinted} />
              : <div style={placed(controls.layout.result)}>{result}</div>}
          </>
        )}
      </PlayArea>
      {isLive && <DescribeBoard describe={() => describePuzzle(game)} />}
    </div>
  );
}
