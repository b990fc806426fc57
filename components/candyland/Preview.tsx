import type { JSX } from "preact";
import { stances } from "../../client/candyland/map/crowd.ts";
import { layOut } from "../../client/candyland/map/layout.ts";
import { TOKENS } from "../../lib/candyland/types.ts";
import { Sprite } from "./Art.tsx";
import { Landscape } from "./board/Landscape.tsx";
import { Track } from "./board/Track.tsx";

const layout = layOut("short", "landscape");
const POSITIONS = [4, 15, 19, 29];

/** A 4:3 picture of the short board in mid-game. It needs no script. */
export function Preview({ class: className = "block w-full" }: { class?: string }): JSX.Element {
  const height = layout.width * 3 / 4;
  return (
    <svg
      viewBox={`0 ${layout.height - height} ${layout.width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      class={className}
      aria-hidden="true"
    >
      <Landscape layout={layout} />
      <Track layout={layout} />
      {stances(layout, POSITIONS).map(({ x, y, size }, seat) => (
        <Sprite key={seat} name={`token-${TOKENS[seat]}`} x={x} y={y - size / 2} size={size} />
      ))}
    </svg>
  );
}
