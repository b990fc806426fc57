import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Board, type Card, castleOf } from "../../../lib/candyland/boards.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { PlayerLabel } from "../../players/Face.tsx";
import { CandySprite, CardFace, GingerbreadToken } from "../Art.tsx";
import type { ShownRace } from "./animation.ts";
import { standings } from "./description.ts";
import { cardKey } from "./narration.ts";

interface ControlPanelProps {
  /** Below or beside the board; the same with the card alone, on a TV; or filling a phone that is a hand. */
  layout?: "beside" | "card" | "hand";
  children: ComponentChildren;
}

/** Its children name their areas, which controls.css places. */
export function ControlPanel({ layout, children }: ControlPanelProps): JSX.Element {
  return (
    <div
      data-layout={layout}
      data-choices
      class="candy-controls grid shrink-0 items-center gap-x-3 gap-y-2 px-3 pt-2 pb-1 landscape:w-48 landscape:justify-items-center landscape:px-2 landscape:pt-0 big:gap-x-6 big:gap-y-4 big:px-8 big:py-4 big:landscape:w-78 big:landscape:content-center big:landscape:gap-x-2 big:landscape:pt-0 big:landscape:pe-4 big:landscape:ps-2"
    >
      {children}
    </div>
  );
}

function Back(): JSX.Element {
  return (
    <div class="candy-card-back">
      <svg viewBox="0 0 100 136">
        <circle cx="50" cy="68" r="37" fill="#fff" />
        <CandySprite name="lollipop" x={52} y={69} size={56} />
      </svg>
    </div>
  );
}

function TurningCard({ card }: { card: Card }): JSX.Element {
  return (
    <div class="candy-card">
      <Back />
      <svg viewBox="0 0 100 136" class="candy-card-face">
        <CardFace card={card} />
      </svg>
    </div>
  );
}

/** Once `ready`, the button picks up the focus that a vanished control has dropped, such as Play or a card just kept. */
function useDroppedFocus(ready: boolean): RefObject<HTMLButtonElement> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const dropped = document.activeElement === document.body && navigator.userActivation.hasBeenActive;
    if (ready && dropped) button.current?.focus();
  }, [ready]);
  return button;
}

/** The deck, with the last card face up on it. Each new `number` turns a card over. */
export function Deck({ card, number }: { card: Card | null; number: number }): JSX.Element {
  return (
    <div class="candy-deck" role="img" aria-label={t(card ? `candyland.card.${cardKey(card)}` : "candyland.play.deck")}>
      <Back />
      {card && <TurningCard key={number} card={card} />}
    </div>
  );
}

interface HandProps {
  cards: Card[];
  /** Whether the choice is this screen's to make. Elsewhere the cards are only shown. */
  isOwn: boolean;
  /** Left out while they turn over. */
  onKeep?(card: number): void;
}

/** Two cards, in the places of the deck and of Go. */
export function Hand({ cards, isOwn, onKeep }: HandProps): JSX.Element {
  const first = useDroppedFocus(onKeep !== undefined);
  return (
    <>
      {cards.map((card, index) => {
        const [place, name] = [index === 1 ? "[grid-area:go]!" : "", t(`candyland.card.${cardKey(card)}`)];
        const face = <TurningCard card={card} />;
        return !isOwn
          ? <div key={index} class={`candy-deck ${place}`} role="img" aria-label={name}>{face}</div>
          : (
            <button
              key={index}
              ref={index === 0 ? first : undefined}
              type="button"
              class={`candy-deck candy-choice ${place}`}
              aria-label={name}
              aria-disabled={!onKeep}
              onClick={() => onKeep?.(index)}
            >
              {face}
            </button>
          );
      })}
    </>
  );
}

interface CaptionProps {
  headline: string;
  lines: string[];
  /** The same line on a new turn is announced again. */
  turn: number;
}

const SIZES = ["full", "small", "tight"];

/** The box cannot grow, since the board would move under a child's finger. So long lines are set smaller. */
function fit(caption: HTMLElement): void {
  for (const size of SIZES) {
    caption.toggleAttribute("data-small", size !== "full");
    caption.toggleAttribute("data-tight", size === "tight");
    // An Arabic line is padded beyond its place, and takes that back by its margin.
    const last = caption.lastElementChild!;
    const bottom = last.getBoundingClientRect().bottom + parseFloat(getComputedStyle(last).marginBottom);
    if (bottom <= caption.getBoundingClientRect().bottom) return;
  }
}

export function Caption({ headline, lines, turn }: CaptionProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const caption = box.current!;
    const refit = (): void => fit(caption);
    refit();
    document.fonts.ready.then(refit);
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [headline, lines.join()]);

  return (
    <div
      ref={box}
      class="group max-h-full w-full overflow-hidden pb-0.5 text-sm/4 font-bold wrap-anywhere text-soft [grid-area:caption] data-small:text-xs/3.5 landscape:text-center big:text-lg/6 big:data-small:text-base/5"
      role="status"
      aria-atomic="false"
    >
      <p class="pb-0.5 font-display text-xl/5.5 font-semibold text-ink group-data-small:text-base/4.5 group-data-tight:line-clamp-2 group-data-tight:pb-0 group-data-tight:text-xs/3.25 big:text-3xl/9 big:group-data-small:text-2xl/7 big:group-data-tight:text-base/5">
        {headline}
      </p>
      {lines.map((line) => (
        <p
          key={`${turn} ${line}`}
          class="group-data-tight:line-clamp-3 group-data-tight:leading-3.25 big:group-data-tight:leading-5"
        >
          {line}
        </p>
      ))}
    </div>
  );
}

interface GoButtonProps {
  /** The token of the player whose turn it is. */
  token: string;
  ready: boolean;
  onGo(): void;
}

/** It is never truly disabled, which would drop the keyboard's focus on every turn. */
export function GoButton({ token, ready, onGo }: GoButtonProps): JSX.Element {
  const button = useDroppedFocus(ready);
  return (
    <button ref={button} type="button" class="candy-go" aria-disabled={!ready} onClick={() => ready && onGo()}>
      <GingerbreadToken id={token} class="size-[48%]" />
      {t("candyland.play.go")}
    </button>
  );
}

interface RacerListProps {
  board: Board;
  players: Player[];
  race: ShownRace;
  /** Those who can be given the card. */
  takers: number[];
  onGive(seat: number): void;
}

export function RacerList({ board, players, race, takers, onGive }: RacerListProps): JSX.Element {
  const firstTaker = useDroppedFocus(takers.length > 0);
  return (
    <div class="min-w-0 [grid-area:racers] landscape:w-full">
      <ol
        class="flex justify-center text-xs font-bold landscape:flex-wrap big:gap-1 big:text-base"
        aria-label={t("turns.players")}
      >
        {players.map((player, seat) => (
          <li
            key={seat}
            class={`relative flex max-w-24 min-w-0 flex-1 flex-col items-center rounded-xl border-2 border-transparent aria-[current=true]:border-accent aria-[current=true]:bg-accent-tint landscape:basis-1/3 big:max-w-36 big:px-2 big:py-1 big:landscape:grid big:landscape:max-w-none big:landscape:basis-full big:landscape:grid-cols-[auto_minmax(0,1fr)] big:landscape:gap-x-3 big:landscape:py-0.5 ${
              players.length === 4 ? "short:basis-1/2" : ""
            }`}
            aria-current={seat === race.seat}
          >
            <GingerbreadToken id={player.token} class="size-7 shrink-0 big:size-11 big:landscape:row-span-2" />
            <PlayerLabel player={player} />
            <span
              class="mb-1 hidden h-2 w-full rounded-full bg-[linear-gradient(calc(var(--forward)*90deg),var(--color-accent)_var(--done),var(--color-line)_0)] big:block"
              style={{ "--done": `${100 * race.positions[seat] / castleOf(board)}%` }}
            />
            {takers.includes(seat) && (
              <button
                ref={seat === takers[0] ? firstTaker : undefined}
                type="button"
                class="candy-choice absolute inset-0"
                aria-label={t("candyland.play.giveTo", { name: player.name })}
                onClick={() => onGive(seat)}
              />
            )}
          </li>
        ))}
      </ol>
      <ul class="sr-only" aria-label={t("candyland.standings.title")}>
        {standings(board, players, race.positions).map((line) => <li key={line}>{line}</li>)}
      </ul>
    </div>
  );
}
