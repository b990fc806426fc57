// What a trade would change for each side: sets, rents, cash and, where they are shown, the odds.
import type { ComponentChildren, JSX } from "preact";
import { MEAN_THROW } from "../../../lib/monopoly/board.ts";
import { deedsOf, rentOn } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { liveOdds } from "../../../lib/monopoly/odds/live.ts";
import { isEmptyBundle, positionAfter, reversedTerms, setsCompleted } from "../../../lib/monopoly/rules/trading.ts";
import type { Terms } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { contentsOf, seatMark, type Sentence } from "../narration.ts";
import { PRINTED } from "../play/cards.tsx";
import { useGame } from "../play/controls.ts";
import { SentenceText } from "../play/log.tsx";
import { money, useTheme } from "../themes/theme.ts";
import { formatPercent } from "../wording.ts";

/** What a visitor to each of the seat's deeds would pay, added up. */
function totalRent(view: View, seat: number): number {
  return deedsOf(view, seat).filter((square) => !view.mortgaged[square])
    .reduce((total, square) => total + rentOn(view, square, MEAN_THROW).amount, 0);
}

function Change(
  { label, from, to, format }: { label: string; from: number; to: number; format(value: number): string },
): JSX.Element {
  return (
    <div class="flex flex-wrap justify-between gap-x-[0.4em]">
      <dt>{label}</dt>
      <dd class="ms-auto font-extrabold whitespace-nowrap">
        {format(from) !== format(to) && (
          <span class="font-medium">
            <bdi>{format(from)}</bdi> <span class="mirrored inline-block">→</span>
            {" "}
          </span>
        )}
        <bdi>{format(to)}</bdi>
      </dd>
    </div>
  );
}

/** For the proposer of `terms`. */
export function TradeEffects({ terms }: { terms: Terms }): JSX.Element {
  const theme = useTheme();
  const { frame: { view, players }, coaching } = useGame();
  const { from: seat, give, take } = terms;
  const after = positionAfter(view, terms);
  const sum = (amount: number): string => money(theme, amount);
  const chip = (colour: string, children: ComponentChildren): JSX.Element => (
    <p
      key={colour}
      class="rounded-[0.4em] bg-(--mono-group) px-[0.4em] font-extrabold wrap-anywhere text-(--mono-on-group)"
      data-group={colour}
    >
      <i class="mono-symbol me-[0.3em] w-[0.8em]" />
      {children}
    </p>
  );
  return (
    <>
      {setsCompleted(view, seat, take, give).map((colour) => chip(colour, t("monopoly.trade.completes", { colour })))}
      {setsCompleted(after, seat, give, take).map((colour) => chip(colour, t("monopoly.trade.breaksUp", { colour })))}
      <dl aria-label={t("monopoly.trade.changesFor", { name: players[seat].name })}>
        <Change
          label={t("monopoly.trade.cash")}
          from={view.players[seat].cash}
          to={after.players[seat].cash}
          format={sum}
        />
        <Change
          label={t("monopoly.trade.rents")}
          from={totalRent(view, seat)}
          to={totalRent(after, seat)}
          format={sum}
        />
        {coaching.odds && (
          <Change
            label={t("monopoly.trade.odds")}
            from={liveOdds(view)[seat]}
            to={liveOdds(after)[seat]}
            format={formatPercent}
          />
        )}
      </dl>
    </>
  );
}

/** Lies on the middle of the board while a trade is put together. */
export function TradeEffectsCard({ terms }: { terms: Terms }): JSX.Element {
  const theme = useTheme();
  // A small board has no names, so this says what has been tapped.
  const gains = ({ from: seat, take }: Terms): Sentence =>
    isEmptyBundle(take)
      ? t("monopoly.trade.getsNothing", { who: seatMark(seat) })
      : t("monopoly.trade.gets", { who: seatMark(seat), take: contentsOf(theme, take) });
  return (
    <section
      class={`${PRINTED} w-[26em] overflow-y-auto p-[0.6em]`}
      aria-label={t("monopoly.trade.changes")}
      tabIndex={0}
    >
      {isEmptyBundle(terms.give) && isEmptyBundle(terms.take)
        ? (
          <p class="p-[0.6em] text-center font-display text-[1.3em]">
            {t("monopoly.trade.tapDeeds")}
          </p>
        )
        : (
          <div class="flex flex-col gap-[0.5em]">
            {[terms, reversedTerms(terms)].map((side) => (
              <div
                key={side.from}
                class="flex flex-wrap gap-[0.2em] border-s-[0.35em] border-(--mono-seat) ps-[0.45em] *:[dl]:flex *:[dl]:w-full *:[dl]:flex-wrap *:[dl]:gap-x-[0.9em]"
                data-seat={side.from}
              >
                <p class="w-full wrap-anywhere">
                  <SentenceText sentence={gains(side)} />
                </p>
                <TradeEffects terms={side} />
              </div>
            ))}
          </div>
        )}
    </section>
  );
}
