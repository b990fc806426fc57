import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Group, GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { PlayerAnimal } from "../../players/Face.tsx";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { deedsKey } from "../board/Board.tsx";
import type { PlayerHighlight } from "../board/highlight.ts";
import { Coins, MonopolyToken, MOST_COINS } from "../board/pieces.tsx";
import { money, useTheme } from "../themes/theme.ts";
import { shortSum } from "../wording.ts";
import type { MonopolyAnimation } from "./animation.ts";
import { useGame } from "./controls.ts";
import { OddsBar } from "./OddsBar.tsx";

/** A player's deeds in small, set by set. A whole set is outlined. Where space is short, one card stands for a set. */
function Holdings({ view, seat, compact }: { view: View; seat: number; compact: boolean }): JSX.Element {
  const heldOf = (group: Group): number[] => SETS[group].filter((square) => view.owners[square] === seat);
  const large = compact ? "" : "big:h-auto big:min-h-6.5 big:flex-wrap big:gap-1.5 big:*:max-w-none big:*:flex-none";
  return (
    <span
      class={`col-span-full flex h-3.5 w-full gap-0.5 px-0.5 pb-0.5 big:h-5 ${large} ${
        view.options.junior && !compact ? "big:landscape:pe-42" : ""
      }`}
      aria-hidden="true"
    >
      {GROUPS.filter((group) => heldOf(group).length > 0).map((group) => (
        <span
          key={group}
          class={`flex max-w-3.5 min-w-0 flex-1 gap-px rounded-xs big:max-w-5 ${
            heldOf(group).length === SETS[group].length ? "ring-[1.5px] ring-ink big:ring-2 big:ring-offset-1" : ""
          }`}
          data-group={group}
        >
          {heldOf(group).map((square) => (
            <span
              key={square}
              class={`mono-holding w-full not-first:hidden ${
                compact
                  ? ""
                  : "big:h-6 big:w-4.5 big:not-first:grid big:landscape:h-[min(2.25rem,4.2cqh)] big:landscape:w-[min(1.6rem,3cqh)] mono-roomy:h-11! mono-roomy:w-8!"
              }`}
              data-mortgaged={view.mortgaged[square] || undefined}
            >
              <i class="mono-symbol w-[72%]" />
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

interface PlayerCardsProps {
  animation: MonopolyAnimation;
  highlight: PlayerHighlight;
  /** Each seat's chance of winning, where that is shown. */
  odds: number[] | null;
  /** Net worth, once the debts now owed are settled. */
  worths: number[];
}

/** With more players than this, their cards are made smaller. */
const MOST_FULL_SIZE = 4;

function PlayerCard(
  { animation, highlight, seat, leads }: PlayerCardsProps & { seat: number; leads: boolean },
): JSX.Element {
  const { view } = animation.shown.value;
  const theme = useTheme();
  const player = useGame().frame.players[seat];
  const { name, token, bot } = player;
  const { cash, jailTries, getOutCards } = view.players[seat];
  const playing = isIn(view, seat);
  const current = seat === view.turn && !view.winners;
  const compact = view.players.length > MOST_FULL_SIZE;
  const holdings = useMemo(() => <Holdings view={view} seat={seat} compact={compact} />, [deedsKey(view)]);
  const transfer = animation.transfers.value.findLast(({ from, to }) => from === seat || to === seat);
  const states = [
    ...bot ? [t(`monopoly.bot.${bot}`)] : [],
    ...leads ? [t("monopoly.player.leads")] : [],
    ...jailTries !== null ? [t("monopoly.player.inJail")] : [],
    ...getOutCards.map(() => t("monopoly.player.hasCard")),
  ];
  const layout = compact
    ? "not-big:flex not-big:flex-col not-big:justify-center big:gap-x-1.5 big:px-1 big:pt-0.5 big:text-base/5 mono-narrow:text-sm/4 mono-narrow:gap-x-1 mono-narrow:px-0.5"
    : "not-big:tracking-tight big:grid-cols-[auto_minmax(0,1fr)_auto] big:gap-x-2.5 big:gap-y-1 big:px-2 big:py-1.5 big:text-base";
  const colours = current
    ? "border-(--mono-seat-ink) bg-[color-mix(in_srgb,var(--mono-seat)_14%,var(--color-card))]"
    : "border-transparent bg-card";
  return (
    <li class="relative min-w-0 flex-1" data-seat={seat} aria-current={current}>
      <button
        type="button"
        class={`grid size-full min-h-11 grid-cols-[auto_minmax(0,1fr)] content-center items-center justify-start gap-x-0.5 rounded-xl border-2 text-start text-xs leading-tight -outline-offset-2 aria-pressed:border-dashed aria-pressed:border-(--mono-seat-ink) gap-y-px big:shadow-card ${layout} ${colours}`}
        aria-pressed={highlight.pinned === seat}
        data-party={seat}
        {...highlight.handlersFor(seat)}
      >
        <span class="relative row-span-2 flex">
          <MonopolyToken
            id={token}
            seat={seat}
            jailed={jailTries !== null}
            class={`${
              compact
                ? "size-7 big:size-11 mono-narrow:size-7"
                : "size-7 big:size-11 big:landscape:size-[min(3.5rem,7cqh)] mono-roomy:size-18!"
            } ${playing ? "" : "opacity-50 grayscale"}`}
          />
          {leads && <Picture name="emoji:crown" class="absolute -top-2/5 -inset-s-1/6 size-2/3 -rotate-20" />}
        </span>
        <span
          class={`flex min-w-0 items-center gap-1 font-bold ${
            compact
              ? "not-big:sr-only"
              : "big:landscape:row-span-2 big:landscape:font-display big:landscape:text-2xl big:landscape:font-medium mono-roomy:text-3xl/10!"
          }`}
        >
          <PlayerAnimal player={player} class="size-[1.25em]" />
          <bdi class="truncate">{name}</bdi>
          {bot && <Icon name="lucide:bot" class="size-4 text-soft not-big:hidden" />}
          {getOutCards.map((deck) => (
            <Icon key={deck} name="lucide:key-round" class="size-4 text-accent-ink not-big:hidden" />
          ))}
          <span class="sr-only">
            {[...states, ""].map((state) => `, ${state}`)}
          </span>
        </span>
        <span
          class={`font-display font-semibold tracking-wide whitespace-nowrap tabular-nums ${
            compact
              ? "text-xs big:text-xl/6 mono-narrow:text-base/5"
              : "col-start-2 text-sm/4 big:text-xl/5 big:landscape:col-start-3 big:landscape:row-span-2 big:landscape:row-start-1 big:landscape:text-3xl mono-roomy:text-4xl!"
          }`}
        >
          <span class="hidden big:inline">{playing ? money(theme, cash) : t("monopoly.player.out")}</span>
          {view.options.junior && playing && <i class="mono-coin me-0.5 align-[-0.12em] big:hidden" />}
          <span class="big:hidden" data-cash>{playing ? shortSum(cash) : t("monopoly.player.out")}</span>
        </span>
        {view.options.junior && !compact && (
          <Coins
            amount={Math.min(cash, MOST_COINS)}
            across={10}
            class="absolute inset-e-3 bottom-2 hidden text-sm big:landscape:grid"
          />
        )}
        {holdings}
      </button>
      {transfer && (
        <CashChange key={transfer.id} compact={compact} amount={transfer.amount} gained={transfer.to === seat} />
      )}
    </li>
  );
}

function CashChange({ amount, gained, compact }: { amount: number; gained: boolean; compact: boolean }): JSX.Element {
  return (
    <span
      class={`pointer-events-none absolute -top-2 inset-e-1 z-30 animate-[mono-pop_200ms_ease-out] rounded-full px-2 font-display text-sm font-semibold text-white ${
        compact
          ? ""
          : "big:text-lg big:landscape:top-2 big:landscape:inset-e-36 big:landscape:text-2xl mono-roomy:inset-e-4!"
      } ${gained ? "bg-[#1c6e3a]" : "bg-(--mono-danger)"}`}
      aria-hidden="true"
    >
      {gained ? "+" : "−"}
      {shortSum(amount)}
    </span>
  );
}

/** The crown goes by the odds where they are shown, and otherwise by net worth. */
export function PlayerCards(props: PlayerCardsProps): JSX.Element {
  const { odds, worths } = props;
  const scores = odds ?? worths;
  const leads = (seat: number): boolean => scores.every((score, other) => other === seat || score < scores[seat]);
  const columns = scores.length > MOST_FULL_SIZE
    ? "landscape:grid landscape:grid-cols-4 big:grid-cols-4 big:landscape:grid-cols-2"
    : "landscape:grid landscape:grid-cols-2 big:portrait:flex big:landscape:grid-cols-1";
  return (
    <div
      class="flex min-h-0 min-w-0 flex-col gap-1 [grid-area:players] big:gap-2"
      data-few={scores.length < MOST_FULL_SIZE || undefined}
    >
      <ul
        class={`flex min-h-0 gap-0.5 landscape:flex-1 landscape:auto-rows-[minmax(0,11rem)] mono-roomy:auto-rows-fr! big:grid big:gap-2 mono-narrow:gap-1 ${columns}`}
        aria-label={t("turns.players")}
      >
        {scores.map((_, seat) => <PlayerCard key={seat} {...props} seat={seat} leads={leads(seat)} />)}
      </ul>
      {odds && <OddsBar odds={odds} />}
    </div>
  );
}
