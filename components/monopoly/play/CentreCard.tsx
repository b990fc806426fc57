import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deedAt } from "../../../lib/monopoly/board.ts";
import type { GameEvent, View } from "../../../lib/monopoly/mod.ts";
import { decisionOf } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { DicePair } from "../board/pieces.tsx";
import { money, squareNameOf, useTheme } from "../themes/theme.ts";
import type { ShownGame } from "./animation.ts";
import { AuctionCard, BillCard, DeckCard, DeedCard, NoticeCard, OfferCard, RentReceipt } from "./cards.tsx";
import { actionsOf, useGame } from "./controls.ts";

/** These leave the card in the middle where it is. */
const MINOR_EVENTS: GameEvent["type"][] = ["moved", "freed", "fellShort", "rentWaived", "timeCalled", "playedOn"];

function isMinor(event: GameEvent): boolean {
  if (event.type === "paid") return event.reason.kind !== "rent";
  return event.type === "threw" ? event.forRent : MINOR_EVENTS.includes(event.type);
}

/** What a deed would mean to the player who is deciding on it. */
function purchaseHint({ owners }: View, seat: number, square: number): string | undefined {
  const { set } = deedAt(square);
  const others = set.filter((lot) => lot !== square).map((lot) => owners[lot]);
  const held = others.filter((owner) => owner === seat).length;
  if (held === others.length) return t("monopoly.deed.completes");
  if (held > 0) return t("monopoly.deed.youHold", { held, size: set.length });
  return others.every((owner) => owner !== null && owner === others[0]) ? t("monopoly.deed.blocks") : undefined;
}

const READING_MS = 3000;

/** What lies on the middle of the board: the matter being decided, or else the card or receipt that has just come up. */
export function CentreCard({ shown: { view, log, playing } }: { shown: ShownGame }): JSX.Element | null {
  const theme = useTheme();
  const { held } = useGame().frame;
  const decision = view.winners || playing ? null : decisionOf(view);
  const at = log.findLastIndex((event) => !isMinor(event));
  // After a double, the card makes way for the dice.
  const [readAt, setReadAt] = useState(-1);
  useEffect(() => {
    if (decision?.type !== "throw") return;
    const timer = setTimeout(() => setReadAt(at), READING_MS);
    return () => clearTimeout(timer);
  }, [at, decision?.type]);

  if (view.offer && !playing && !held.includes(view.offer.to)) {
    return <OfferCard key={view.offer.id} offer={view.offer} />;
  }
  // The card stays while each bid is shown.
  const task = view.tasks.at(-1);
  if (task?.type === "auction" && task.lot === "deed" && (!playing || ["bid", "passed"].includes(log[at].type))) {
    return <AuctionCard key={task.id} auction={task} view={view} />;
  }
  if (decision?.type === "purchase") {
    const { seat, square } = decision;
    return (
      <DeedCard
        key={square}
        square={square}
        view={view}
        ribbon={held.includes(seat) && !view.options.junior ? purchaseHint(view, seat, square) : undefined}
      />
    );
  }
  if (decision?.type === "debt") return <BillCard debt={decision} view={view} />;
  if (decision?.type === "auction" && decision.lot !== "deed") {
    const [square, sum] = [squareNameOf(theme, decision.square), money(theme, deedAt(decision.square).houseCost)];
    return (
      <NoticeCard picture={theme[decision.lot]} title={t("monopoly.board.shortage")}>
        <p>{t(`${theme.id}Edition.shortage.${decision.lot}`)}</p>
        <p class="font-extrabold">
          {t("monopoly.board.listPrice", { square, sum })}
        </p>
      </NoticeCard>
    );
  }
  if (decision?.type === "takeover") {
    return (
      <NoticeCard picture="emoji:bank" title={t("monopoly.board.takeover")}>
        {t("monopoly.board.takeoverAbout")}
      </NoticeCard>
    );
  }

  const last = at === readAt ? undefined : log[at];
  if (last?.type === "drew" || last?.type === "jailed") return <DeckCard key={at} event={last} />;
  return last?.type === "paid" ? <RentReceipt key={at} payment={last} /> : null;
}

/** The dice as last thrown. Touching them throws again, when that is the next step. */
export function ThrownDice({ shown: { view, playing }, throws }: { shown: ShownGame; throws: number }): JSX.Element {
  const { frame, send } = useGame();
  const [action] = playing ? [] : actionsOf(frame, "throw");
  return (
    <DicePair
      key={throws}
      dice={view.dice ?? [5, 2]}
      tumbling={throws > 0}
      onThrow={action && (() => send(action))}
    />
  );
}
