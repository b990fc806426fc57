import type { JSX } from "preact";
import { deedAt } from "../../../lib/monopoly/board.ts";
import { interestDue } from "../../../lib/monopoly/rules/mortgages.ts";
import { faceValueOf, reversedTerms } from "../../../lib/monopoly/rules/trading.ts";
import type { Objection, Terms } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Banknote, MonopolyToken } from "../board/pieces.tsx";
import { StatusText } from "../dialogs/parts.tsx";
import { seatMark } from "../narration.ts";
import { actionsOf, useGame } from "../play/controls.ts";
import { SentenceText } from "../play/log.tsx";
import { money, squareNameOf, useTheme } from "../themes/theme.ts";
import { counterDraft } from "./draft.ts";
import { TradeEffects } from "./TradeEffects.tsx";

/** A deed or a card in a trade, edged with its group's colour. */
export const TRADE_ITEM =
  "relative flex min-h-11 items-center gap-1.5 rounded-lg border-2 border-s-16 border-line border-s-[var(--mono-group,var(--color-line))] px-1.5 text-sm/4 font-bold wrap-anywhere";

/** Beside a checkbox in a narrow panel, the price is left out. */
export function DeedLabel({ square }: { square: number }): JSX.Element {
  const { view } = useGame().frame;
  return (
    <>
      <i class="mono-symbol absolute -inset-s-3.25 w-2.5 text-(--mono-on-group)" />
      <span class="min-w-0 flex-1">
        {squareNameOf(useTheme(), square)}
        {view.mortgaged[square] && <span class="block text-xs text-bad">{t("monopoly.board.mortgaged")}</span>}
      </span>
      <span class="text-xs text-soft @max-md/trade:hidden">{deedAt(square).price}</span>
    </>
  );
}

/** What the proposer of `terms` hands over, and what the trade would mean for them. */
function OfferedItems({ terms }: { terms: Terms }): JSX.Element {
  const theme = useTheme();
  const { view, players } = useGame().frame;
  const { from, give } = terms;
  const interest = interestDue(view, give.deeds);
  return (
    <div class="flex min-w-0 flex-col gap-1.5">
      <h3 class="flex items-center gap-1.5 wrap-anywhere">
        <MonopolyToken id={players[from].token} seat={from} class="size-8" />
        <span>
          <SentenceText sentence={t("monopoly.trade.gives", { who: seatMark(from) })} />
        </span>
      </h3>
      {give.deeds.map((square) => (
        <p key={square} class={TRADE_ITEM} data-group={deedAt(square).group}>
          <DeedLabel square={square} />
        </p>
      ))}
      {give.cards.map((deck) => <p key={deck} class={TRADE_ITEM}>{t("monopoly.trade.getOutCard")}</p>)}
      {give.cash > 0 && (
        <Banknote class="rounded-sm py-3 text-center font-display text-xl font-semibold text-[#17120e]">
          {money(theme, give.cash)}
        </Banknote>
      )}
      <p class="text-xs font-bold text-soft">
        {t(interest > 0 ? "monopoly.trade.faceValueAndInterest" : "monopoly.trade.faceValue", {
          sum: money(theme, faceValueOf(view, give)),
          interest: money(theme, interest),
        })}
      </p>
      <div class="mt-auto flex flex-col gap-1 rounded-lg bg-sunken p-1.5 text-xs sm:text-sm">
        <p class="wrap-anywhere">
          <SentenceText sentence={t("monopoly.trade.for", { who: seatMark(from) })} />
        </p>
        <TradeEffects terms={terms} />
      </div>
    </div>
  );
}

/** The open offer, with its answers for the player who was asked. */
export function OfferDialog({ objection }: { objection?: Objection }): JSX.Element | null {
  const { frame, coaching, send, isHeldUp, open } = useGame();
  const { offer } = frame.view;
  if (!offer) return null;

  const [[accept], [refuse]] = [actionsOf(frame, "accept"), actionsOf(frame, "refuse")];
  const { name } = frame.players[offer.to];
  const answers = accept && (
    <>
      <StatusText />
      <fieldset disabled={isHeldUp} class="flex min-w-0 gap-1.5 max-sm:w-full max-sm:*:flex-auto sm:gap-3">
        {coaching.advice && (
          <IconButton
            icon="lucide:lightbulb"
            label={t("monopoly.side.advice")}
            onClick={() => open({ name: "advice" })}
          />
        )}
        <Button class="px-2 sm:px-3" onClick={() => send(refuse)}>{t("monopoly.trade.refuse")}</Button>
        <Button class="px-2 sm:px-3" onClick={() => open({ name: "trade", ...counterDraft(offer) })}>
          {t("monopoly.trade.counter")}
        </Button>
        <Button kind="primary" class="max-sm:px-2" data-final onClick={() => send(accept)}>
          {t("monopoly.trade.accept")}
        </Button>
      </fieldset>
    </>
  );
  return (
    <Dialog
      key={offer.id}
      title={t(offer.counter ? "monopoly.trade.counterOfferFor" : "monopoly.trade.offerFor", { name })}
      onClose={() => open(null)}
      actions={answers}
    >
      {offer.counter && (
        <p class="mb-3">
          <SentenceText sentence={t("monopoly.trade.wouldTake", { who: seatMark(offer.from) })} />
          {objection && <q class="block italic">{t(`monopoly.objection.${objection}`)}</q>}
        </p>
      )}
      <div class="-mx-2 grid grid-cols-2 gap-2 sm:mx-0 sm:gap-4">
        <OfferedItems terms={offer} />
        <OfferedItems terms={reversedTerms(offer)} />
      </div>
    </Dialog>
  );
}
