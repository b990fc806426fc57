import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { type Arena, cellCentre } from "../../../lib/cheese/arena.ts";
import type { Mouse } from "../../../lib/cheese/creatures/mouse.ts";
import type { Figure } from "../../../lib/cheese/figures/figure.ts";
import { pathOf } from "../../../lib/cheese/figures/outline.ts";
import { type CheeseLevel, wave } from "../../../lib/cheese/level.ts";
import { levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { centreOf } from "../../../lib/geometry.ts";
import { SvgPicture } from "../../ui/Picture.tsx";
import { CheeseOnPlate, MouseArt, Painted, Sprite } from "./FigureArt.tsx";
import { FLOOR_TILE, HOLE, holesOf, mousePicture, propsOf, ROUTE, SIZES, THEME_LOOKS } from "./looks.ts";

/** A moment in a real round, reached by playing it. */
export interface Moment {
  level: CheeseLevel;
  seconds: number;
  /** The slots that are filled at that moment. */
  placed: number[];
  /** A piece on its way to its slot, and how far it still has to go. */
  carried?: { piece: number; x: number; y: number };
}

function playTo({ level, seconds, placed }: Moment): Round {
  const round = new Round(level, 1);
  const fill = (slot: number): void => round.fill(slot, slot);
  // The last piece would end the round, so it goes in at the end.
  placed.slice(0, round.filledBy.length - 1).forEach(fill);
  while (round.seconds < seconds && !round.outcome) round.step();
  placed.slice(round.filledBy.length - 1).forEach(fill);
  return round;
}

function Route({ mouse }: { mouse: Mouse }): JSX.Element {
  const cells = mouse.route.map((cell) => cellCentre(mouse.world.grid, cell)).reverse();
  const points = cells.map(({ x, y }) => `${x},${y}`).join(" ");
  return <polyline points={points} fill="none" stroke={ROUTE} stroke-width={0.45} stroke-dasharray="0 0.9" />;
}

function Carried({ figure, arena, piece, x, y }: { figure: Figure; arena: Arena } & Moment["carried"]): JSX.Element {
  const { polygon, bounds } = arena.slots[piece];
  const middle = centreOf(bounds);
  return (
    <g transform={`translate(${arena.cheese.x + x} ${arena.cheese.y + y})`}>
      <path d={pathOf(polygon)} transform="translate(0 0.7)" fill="#2a1c1840" />
      <Painted figure={figure} parts={[polygon]} />
      <Sprite name="emoji:backhand-index-pointing-up" at={{ x: middle.x + 2, y: middle.y + 3 }} size={5} />
    </g>
  );
}

/** The board as a picture that needs no script. It leaves out walls, so it is for levels with none. */
export function BoardPicture({ moment, class: classes }: { moment: Moment; class?: string }): JSX.Element {
  const floor = useId();
  const { level, placed, carried } = moment;
  const { arena, mice } = playTo(moment);
  const { figure } = level;
  const fromCheese = `translate(${arena.cheese.x} ${arena.cheese.y})`;
  const miceOut = mice.filter(({ isOut }) => isOut);
  return (
    <svg
      viewBox={`-1.2 -0.9 ${arena.width + 2.4} ${arena.height + 1.8}`}
      class={classes}
      stroke-linecap="round"
      aria-hidden="true"
    >
      <pattern id={floor} width={FLOOR_TILE} height={FLOOR_TILE} patternUnits="userSpaceOnUse">
        <SvgPicture name={THEME_LOOKS[level.theme].floor} size={FLOOR_TILE + 0.1} />
      </pattern>
      <rect x="-100%" y="-100%" width="300%" height="300%" fill={`url(#${floor})`} />
      {propsOf(level, arena).map(({ picture, at }, index) => (
        <Sprite
          key={index}
          name={picture}
          at={at}
          size={SIZES.prop}
        />
      ))}
      {holesOf(level, arena).map((at, index) => <Sprite key={index} name={HOLE} at={at} size={SIZES.hole} />)}
      <g transform={fromCheese}>
        <path d={pathOf(figure.outline)} fill="#ffffffb8" />
        <g opacity={0.28}>
          <Painted figure={figure} parts={arena.slots.map(({ polygon }) => polygon)} />
        </g>
        {carried && (
          <path d={pathOf(arena.slots[carried.piece].polygon)} fill="#ffd23f99" stroke="#9a6700" stroke-width={0.25} />
        )}
      </g>
      {miceOut.map((mouse, index) => <Route key={index} mouse={mouse} />)}
      <g transform={fromCheese}>
        <Painted figure={figure} parts={placed.map((slot) => arena.slots[slot].polygon)} />
        <CheeseOnPlate />
      </g>
      {miceOut.map((mouse, index) => (
        <MouseArt key={index} picture={mousePicture(mouse.plan)} pose={mouse} phase={index * 2} />
      ))}
      {carried && <Carried figure={figure} arena={arena} {...carried} />}
    </svg>
  );
}

/** The pictures keep their own speed, so that tuning the levels does not change them. */
const [house, apple, fish] = ["house", "apple", "fish"].map((id) => ({ ...levelCalled(id)!, speed: 2 }));

export const COVER: Moment = {
  level: { ...fish, mice: [...wave(10.5), ...wave(7.5, { after: 2 }), ...wave(1.5, { after: 3, mind: "stupid" })] },
  seconds: 5.5,
  placed: [0, 2, 3, 4],
  carried: { piece: 1, x: 3.5, y: 3 },
};
export const DRAGGING: Moment = { level: house, seconds: 2.5, placed: [0, 2], carried: { piece: 1, x: 6, y: 2 } };
export const DETOUR: Moment = { level: apple, seconds: 3, placed: [0, 1, 3] };
export const SAVED: Moment = { level: fish, seconds: 5.5, placed: [0, 1, 2, 3, 4] };

export function CheesePreview(): JSX.Element {
  return <BoardPicture moment={COVER} />;
}
