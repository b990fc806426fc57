import type { JSX } from "preact";
import type { MazeCard } from "../../../lib/maze/card.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/Picture.tsx";
import { Thumbnail } from "../art/Shapes.tsx";

export function DownloadLink({ id, name }: { id: string; name: string }): JSX.Element {
  const label = t("maze.downloadNamed", { name });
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
export function Gallery({ cards }: { cards: readonly MazeCard[] }): JSX.Element {
  return (
    <ul class="grid grid-cols-2 gap-3 sm:grid-cols-4 lg:grid-cols-5">
      {cards.map((card) => (
        <li
          key={card.id}
          class="card relative flex flex-col overflow-hidden transition-transform hover:-translate-y-0.5 has-focus-visible:outline-3"
        >
          <Thumbnail picture={card.picture} class="w-full p-2" />
          <a
            href={`/maze/${encodeURIComponent(card.id)}`}
            class="flex-1 py-2 pe-1 ps-3 outline-none after:absolute after:inset-0"
          >
            <span class="block font-display leading-tight font-semibold">{card.name}</span>
            <span class="block text-xs font-bold text-soft">
              {t(`maze.size.${card.level}`)} · <bdi>{card.columns}&nbsp;×&nbsp;{card.rows}</bdi>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
