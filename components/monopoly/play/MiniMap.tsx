import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DEEDS } from "../../../lib/monopoly/board.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/Picture.tsx";
import { sideOf, squareCentre } from "../board/geometry.ts";
import type { SquareAhead } from "./SquaresAhead.tsx";

interface MiniMapProps {
  view: View;
  ahead: SquareAhead[];
  /** The whole board is on show, so this leads back to the token. */
  whole: boolean;
  onPress(): void;
}

/** Who owns what, where the player is and where the danger lies, on the button that shows the whole board. */
export function MiniMap({ view, ahead, whole, onPress }: MiniMapProps): JSX.Element {
  const label = t(whole ? "monopoly.board.follow" : "monopoly.board.whole");
  const { square } = view.players[view.turn];
  const here = squareCentre(square);
  const dangers = ahead.filter(({ danger }) => danger).map(({ square }) => square);
  const deeds = useMemo(() =>
    DEEDS.map(({ square }) => {
      const { x, y } = squareCentre(square);
      const owner = view.owners[square];
      const [width, height] = ["top", "bottom"].includes(sideOf(square)) ? [7.4, 14] : [14, 7.4];
      const fill = dangers.includes(square) ? "#ff3b30" : owner === null ? "#8884" : "var(--mono-seat)";
      return (
        <rect
          key={square}
          x={x - width / 2}
          y={y - height / 2}
          width={width}
          height={height}
          fill={fill}
          data-seat={owner ?? undefined}
        />
      );
    }), [String(view.owners), String(dangers)]);
  return (
    <button
      type="button"
      class="mono-map"
      data-token={here.y < 25 ? "high" : here.y > 65 ? "low" : undefined}
      aria-label={label}
      title={label}
      onClick={onPress}
    >
      {!whole && (
        <svg viewBox="-4 -4 108 108" class="size-full" aria-hidden="true">
          {deeds}
          <circle
            cx={here.x}
            cy={here.y}
            r="7"
            fill="#fff"
            stroke="var(--mono-seat)"
            stroke-width="5"
            data-seat={view.turn}
          />
        </svg>
      )}
      <Icon name={whole ? "lucide:zoom-in" : "lucide:zoom-out"} />
    </button>
  );
}
