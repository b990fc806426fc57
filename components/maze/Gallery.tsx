import type { JSX } from "preact";
import { START_FLAG, TREASURE } from "../../client/maze/art/figures.ts";
import { CELL, type Shape } from "../../client/maze/art/shape.ts";
import { centreOf } from "../../client/maze/board/aim.ts";
import type { MazeCard } from "../../lib/maze/card.ts";
import { Icon } from "../ui/Icon.tsx";
import { Shapes } from "./Shapes.tsx";

function Thumbnail({ card }: { card: MazeCard }): JSX.Element {
  const { columns, rows } = card;
  const marker = (shapes: Shape[], cell: number) => {
    const { x, y } = centreOf(card, cell);
    return (
      <Shapes shapes={shapes} transform={`translate(${x} ${y}) scale(${Math.max(1, columns / 9, rows / 7) / CELL})`} />
    );
  };
  return (
    <svg class="maze-thumbnail" viewBox={`-.3 -.3 ${columns + 0.6} ${rows + 0.6}`} aria-hidden="true">
      <rect width={columns} height={rows} class="fill-(--maze-ground)" />
      <path d={card.walls} class="stroke-(--maze-hedge-side)" transform="translate(0 .09)" />
      <path d={card.bushes} class="fill-(--maze-hedge)" />
      <path d={card.walls} class="stroke-(--maze-hedge)" />
      {marker(START_FLAG, card.start)}
      {marker(TREASURE, card.finish)}
    </svg>
  );
}

export function DownloadLink({ id, name }: { id: string; name: string }): JSX.Element {
  const label = `Download ${name}`;
  return (
    <a
      href={`/mazes/${encodeURIComponent(id)}.txt`}
      class="button button-quiet relative shrink-0 px-0"
      aria-label={label}
      title={label}
    >
      <Icon name="lucide:download" />
    </a>
  );
}

/** The built-in mazes, each a link to play it. */
export function Gallery({ cards, downloads }: { cards: readonly MazeCard[]; downloads?: boolean }): JSX.Element {
  return (
    <ul class="grid grid-cols-2 gap-3 sm:grid-cols-4 lg:grid-cols-5">
      {cards.map((card) => (
        <li
          key={card.id}
          class="card relative flex flex-col overflow-hidden transition-transform hover:-translate-y-0.5 has-focus-visible:outline-3"
        >
          <Thumbnail card={card} />
          <div class="flex flex-1 items-center py-2 pr-1 pl-3">
            <a
              href={`/maze/${encodeURIComponent(card.id)}`}
              class="min-w-0 flex-1 outline-none after:absolute after:inset-0"
            >
              <span class="block font-display leading-tight font-semibold">{card.name}</span>
              <span class="block text-xs font-bold text-soft">
                {card.level} · {card.columns}&nbsp;×&nbsp;{card.rows}
              </span>
            </a>
            {downloads && <DownloadLink id={card.id} name={card.name} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
