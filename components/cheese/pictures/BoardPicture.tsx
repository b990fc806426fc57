import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { FLOOR_TILE, HOLE, mousePicture, ROUTE, SCENE_LOOKS, SIZES, TAIL } from "../../../client/cheese/art/looks.ts";
import { holesOf, propsOf } from "../../../client/cheese/art/scenery.ts";
import { tailPath } from "../../../client/cheese/art/tail.ts";
import { pictureUrl } from "../../../client/pictures.ts";
import { cellCentre } from "../../../lib/cheese/arena.ts";
import type { Mouse } from "../../../lib/cheese/creatures/mouse.ts";
import { INK } from "../../../lib/cheese/figures/colours.ts";
import { pathOf } from "../../../lib/cheese/figures/outline.ts";
import type { Level } from "../../../lib/cheese/level.ts";
import { Round } from "../../../lib/cheese/round.ts";
import { CheeseOnPlate, Painted, Sprite } from "./FigureArt.tsx";

/** A moment in a real round, reached by playing it. */
export interface Moment {
  level: Level;
  seconds: number;
  /** The slots that are filled at that moment. */
  placed: number[];
  /** A piece on its way to its slot, and how far it still has to go. */
  carried?: { piece: number; x: number; y: number };
}

function playTo({ level, seconds, placed }: Moment): Round {
  const round = new Round(level, 1);
  for (const slot of placed) round.fill(slot, slot);
  while (round.seconds < seconds && !round.outcome) round.step();
  return round;
}

function Route({ mouse }: { mouse: Mouse }): JSX.Element {
  const cells = mouse.route.map((cell) => cellCentre(mouse.round.grid, cell)).reverse();
  const points = cells.map(({ x, y }) => `${x},${y}`).join(" ");
  return <polyline points={points} fill="none" stroke={ROUTE} stroke-width={0.45} stroke-dasharray="0 0.9" />;
}

function MouseSprite({ mouse, phase }: { mouse: Mouse; phase: number }): JSX.Element {
  const tail = tailPath(mouse, 1.7, 2.6, phase);
  return (
    <>
      <path d={tail} fill="none" stroke={INK} stroke-width={0.42} />
      <path d={tail} fill="none" stroke={TAIL} stroke-width={0.24} />
      <Sprite name={mousePicture(mouse.plan)} at={mouse} size={SIZES.mouse * 1.25} angle={mouse.heading} />
    </>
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
        <image href={pictureUrl(SCENE_LOOKS[level.scene].floor)} width={FLOOR_TILE + 0.1} height={FLOOR_TILE + 0.1} />
      </pattern>
      <rect x="-100%" y="-100%" width="300%" height="300%" fill={`url(#${floor})`} />
      {propsOf(level, arena).map(({ picture, at }) => (
        <Sprite
          key={picture}
          name={picture}
          at={at}
          size={SIZES.prop}
        />
      ))}
      {holesOf(level, arena).map(({ x, y }) => <circle key={`${x} ${y}`} cx={x} cy={y} r={1.4} fill={HOLE} />)}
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
      {miceOut.map((mouse, index) => <MouseSprite key={index} mouse={mouse} phase={index * 2} />)}
      {carried && (
        <g transform={`${fromCheese} translate(${carried.x} ${carried.y})`}>
          <path d={pathOf(arena.slots[carried.piece].polygon)} transform="translate(0 0.7)" fill="#2a1c1840" />
          <Painted figure={figure} parts={[arena.slots[carried.piece].polygon]} />
        </g>
      )}
      {carried && (
        <Sprite
          name="emoji:backhand-index-pointing-up"
          at={{
            x: arena.slots[carried.piece].centre.x + carried.x + 1,
            y: arena.slots[carried.piece].centre.y + carried.y + 3,
          }}
          size={5}
        />
      )}
    </svg>
  );
}
