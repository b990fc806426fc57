import type { JSX } from "preact";
import { GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { Icon, Picture } from "../../ui/Picture.tsx";
import type { PlayerHighlight } from "../board/highlight.ts";
import { MonopolyToken } from "../board/pieces.tsx";
import { money, useTheme } from "../themes/theme.ts";
import { shortSum } from "../wording.ts";
import type { ShownTransfer } from "./animation.ts";
import { useGame } from "./controls.ts";
import { OddsBar } from "./OddsBar.tsx";

const DEED_MARKS = {
  other: "bg-ink/8",
  held: "bg-(--mono-group)",
  mortgaged: "bg-[repeating-linear-gradient(135deg,var(--mono-group)_0_2px,var(--color-card)_0_3px)]",
};

/** A gauge for each group, filled deed by deed. A whole one is outlined. */
function SetProgress({ view, seat, compact }: { view: View; seat: number; compact: boolean }): JSX.Element {
  const markOf = (square: number): string =>
    DEED_MARKS[view.owners[square] !== seat ? "other" : view.mortgaged[square] ? "mortgaged" : "held"];
  const isHeld = (square: number): number => Number(view.owners[square] === seat);
  return (
    <span
      class={`col-span-full flex w-full gap-px px-0.5 pb-0.5 ${compact ? "big:gap-0.5" : "big:col-span-2 big:gap-1.5"}`}
      aria-hidden="true"
    >
      {GROUPS.map((group) => (
        <span
          key={group}
          class={`flex h-3 min-w-0 flex-1 flex-col-reverse overflow-hidden rounded-xs ${
            compact ? "" : "big:h-4 big:flex-row big:gap-px"
          } ${SETS[group].every(isHeld) ? "ring ring-ink big:ring-2" : ""}`}
          data-group={group}
        >
          {SETS[group].toSorted((a, b) => isHeld(b) - isHeld(a)).map((square) => (
            <i key={square} class={`flex-1 ${markOf(square)}`} />
          ))}
        </span>
      ))}
    </span>
  );
}

interface PlayerCardsProps {
  view: View;
  transfers: ShownTransfer[];
  highlight: PlayerHighlight;
  /** Each seat's chance of winning, where that is shown. */
  odds: number[] | null;
  /** Net worth, once the debts now owed are settled. */
  worths: number[];
}

/** With more players than this, their cards are made smaller. */
const MOST_FULL_SIZE = 4;

function PlayerCard(
  { view, transfers, highlight, seat, leads }: PlayerCardsProps & { seat: number; leads: boolean },
): JSX.Element {
  const theme = useTheme();
  const { name, token, bot } = useGame().frame.players[seat];
  const { cash, jailTries, getOutCards } = view.players[seat];
  const playing = isIn(view, seat);
  const current = seat === view.turn && !view.winners;
  const compact = view.players.length > MOST_FULL_SIZE;
  const transfer = transfers.findLast(({ from, to }) => from === seat || to === seat);
  const states = [
    ...bot ? [t(`monopoly.bot.${bot}`)] : [],
    ...leads ? [t("monopoly.player.leads")] : [],
    ...jailTries !== null ? [t("monopoly.player.inJail")] : [],
    ...getOutCards.map(() => t("monopoly.player.hasCard")),
  ];
  const layout = compact
    ? "not-big:flex not-big:flex-col not-big:justify-center big:gap-x-1.5 big:px-1 big:pt-0.5 big:text-sm/4 mono-narrow:gap-x-1 mono-narrow:px-0.5"
    : "not-big:tracking-tight big:grid-cols-[auto_minmax(0,1fr)_auto] big:gap-x-2.5 big:gap-y-1 big:px-2 big:py-1.5 big:text-base";
  const colours = current
    ? "border-(--mono-seat-ink) bg-[color-mix(in_srgb,var(--mono-seat)_14%,var(--color-card))]"
    : "border-transparent big:bg-card";
  return (
    <li class="relative min-w-0 flex-1" data-seat={seat} aria-current={current}>
      <button
        type="button"
        class={`grid size-full min-h-11 grid-cols-[auto_minmax(0,1fr)] content-center items-center justify-start gap-x-0.5 rounded-xl border-2 text-left text-xs leading-tight -outline-offset-2 aria-pressed:border-dashed aria-pressed:border-(--mono-seat-ink) gap-y-px big:shadow-card ${layout} ${colours}`}
        aria-pressed={highlight.pinned === seat}
        data-party={seat}
        {...highlight.handlersFor(seat)}
      >
        <MonopolyToken
          id={token}
          seat={seat}
          jailed={jailTries !== null}
          class={`row-span-2 ${compact ? "size-7 big:size-9 mono-narrow:size-7" : "size-6 big:size-11"} ${
            playing ? "" : "opacity-50 grayscale"
          }`}
        />
        <span class={`flex min-w-0 items-center gap-1 font-bold ${compact ? "not-big:sr-only" : ""}`}>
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
            compact ? "text-xs big:text-base/5" : "text-sm/4 big:text-xl/5"
          }`}
        >
          <span class="hidden big:inline">{playing ? money(theme, cash) : t("monopoly.player.out")}</span>
          <span class="big:hidden" data-cash>{playing ? shortSum(cash) : t("monopoly.player.out")}</span>
        </span>
        <SetProgress view={view} seat={seat} compact={compact} />
      </button>
      {leads && (
        <Picture
          name="emoji:crown"
          class="pointer-events-none absolute -top-2 -left-0.5 size-5 -rotate-20 big:size-6"
        />
      )}
      {transfer && (
        <CashChange key={transfer.id} compact={compact} amount={transfer.amount} gained={transfer.to === seat} />
      )}
    </li>
  );
}

function CashChange({ amount, gained, compact }: { amount: number; gained: boolean; compact: boolean }): JSX.Element {
  return (
    <span
      class={`pointer-events-none absolute -top-2 right-1 z-30 animate-[mono-pop_200ms_ease-out] rounded-full px-2 font-display text-sm font-semibold text-white ${
        compact ? "" : "big:top-1 big:right-28 big:text-lg"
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
    ? "big:grid-cols-2"
    : scores.length === MOST_FULL_SIZE
    ? "short:grid short:grid-cols-2"
    : "";
  return (
    <div class="row-span-3 flex shrink-0 flex-col gap-1 big:gap-2">
      <ul
        class={`flex gap-0.5 big:grid big:gap-1.5 mono-narrow:gap-1 ${columns}`}
        aria-label={t("turns.players")}
      >
        {scores.map((_, seat) => <PlayerCard key={seat} {...props} seat={seat} leads={leads(seat)} />)}
      </ul>
      {odds && <OddsBar odds={odds} />}
    </div>
  );
}
