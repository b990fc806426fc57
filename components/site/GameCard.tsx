import type { ComponentChildren, JSX } from "preact";
import { GAME_NAMES, type GameId } from "../../lib/games.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";

interface GameCardProps {
  game: GameId;
  pitch: string;
  players: string;
  ages: string;
  time: string;
  /** A 4:3 picture of the real board. */
  children: ComponentChildren;
}

function Fact({ icon, label, children }: { icon: IconName; label: string; children: string }): JSX.Element {
  return (
    <li class="flex items-center gap-1">
      <Icon name={icon} class="size-4 text-accent-ink" />
      <span class="sr-only">{label}:</span>
      {children}
    </li>
  );
}

export function GameCard({ game, pitch, players, ages, time, children }: GameCardProps): JSX.Element {
  return (
    <li data-game={game} class="flex min-w-0">
      <a
        href={`/${game}`}
        class="card group flex w-full flex-col overflow-hidden transition hover:-translate-y-1 hover:shadow-raised"
      >
        <div class="aspect-4/3 overflow-hidden bg-accent-tint *:size-full" aria-hidden="true">{children}</div>
        <div class="flex flex-1 flex-col gap-2 p-3 sm:p-4 short:gap-1 short:p-2">
          <h2 class="text-lg whitespace-nowrap text-accent-ink sm:text-2xl short:text-base">{GAME_NAMES[game]}</h2>
          <p class="flex-1 leading-snug text-soft max-sm:hidden short:hidden">{pitch}</p>
          <ul class="flex flex-wrap content-start gap-x-3 text-xs font-bold max-sm:flex-1 sm:text-sm short:flex-1 short:text-xs">
            <Fact icon="lucide:users" label="Players">{players}</Fact>
            <Fact icon="lucide:cake" label="Ages">{ages}</Fact>
            <Fact icon="lucide:clock" label="Time">{time}</Fact>
          </ul>
          <span class="button button-primary mt-1 text-lg" data-play-label={game}>Play</span>
        </div>
      </a>
    </li>
  );
}
