import type { JSX } from "preact";
import type { Dice as Thrown } from "../../../lib/monopoly/state.ts";

/** Which cells of a three-by-three grid hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ value }: { value: number }): JSX.Element {
  // The thrown face is at the front, and the others follow it round the cube.
  const faces = PIPS.map((_, index) => PIPS[(value - 1 + index) % PIPS.length]);
  return (
    <span class="mono-die">
      {faces.map((pips, face) => (
        <span key={face}>
          {pips.map((cell) => <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${cell % 3 + 1}` }} />)}
        </span>
      ))}
    </span>
  );
}

export function Dice({ dice, tumbling }: { dice: Thrown; tumbling?: boolean }): JSX.Element {
  return (
    <div
      class="mono-dice"
      role="img"
      aria-label={`Dice: ${dice[0]} and ${dice[1]}`}
      data-tumbling={tumbling || undefined}
    >
      <Die value={dice[0]} />
      <Die value={dice[1]} />
    </div>
  );
}
