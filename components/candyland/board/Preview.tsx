import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardId } from "../../../lib/candyland/boards.ts";
import { TOKENS } from "../../../lib/candyland/state.ts";
import { CandySprite } from "../Art.tsx";
import { Landscape } from "./Landscape.tsx";
import { tokenPlaces } from "./layout.ts";
import { boardMap } from "./scenery.ts";
import { answerTouch } from "./touches.ts";
import { Track } from "./Track.tsx";

interface PreviewProps {
  board?: BoardId;
  tokens?: readonly string[];
  /** In a box of another shape, the countryside fills the rest. */
  class?: string;
}

/** How far along the track each token stands. */
const PROGRESS = [0.12, 0.43, 0.55, 0.83, 0.21, 0.72];

/** A 4:3 picture of a board in mid-game. It needs no script. */
export function CandyLandPreview(props: PreviewProps): JSX.Element {
  const { board = "short", tokens = TOKENS.slice(0, 4), class: classes = "block w-full" } = props;
  const map = boardMap(board, "landscape");
  const backdrop = useMemo(() => [<Landscape key="land" layout={map} />, <Track key="track" layout={map} />], [map]);
  const positions = tokens.map((_, seat) => Math.floor(PROGRESS[seat] * map.centres.length));
  const height = map.width * 3 / 4;
  return (
    <svg
      viewBox={`0 ${map.height - height} ${map.width} ${height}`}
      class={classes}
      aria-hidden="true"
      onPointerDown={answerTouch}
    >
      {backdrop}
      {map.hosts.map(({ land, ...place }) => <CandySprite key={land} name={`host-${land}`} {...place} touch="jump" />)}
      {tokenPlaces(map, positions).map(({ x, y, size }, seat) => (
        <CandySprite key={seat} name={`token-${tokens[seat]}`} x={x} y={y - size / 2} size={size} touch="jump" />
      ))}
    </svg>
  );
}
