import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deedAt, GO, isDeed, SQUARE_COUNT } from "../../../lib/monopoly/board.ts";
import type { Decision, GameEvent, View } from "../../../lib/monopoly/mod.ts";
import type { BigMoment } from "../../../lib/monopoly/moments.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { isLastRound, minutesLeft } from "../../../lib/monopoly/rules/turns.ts";
import { deciderOf, decisionOf } from "../../../lib/monopoly/state.ts";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { BoardCentre, MonopolyBoard } from "../board/Board.tsx";
import type { PlayerHighlight } from "../board/highlight.ts";
import { DicePair } from "../board/pieces.tsx";
import { type AnyTheme, buildingsAt, money, squareNameOf, useTheme } from "../themes/theme.ts";
import { canJoinTrade, termsOf, type TradeDraft, withDeedToggled } from "../trade/draft.ts";
import { TradeEffectsCard } from "../trade/TradeEffects.tsx";
import { labels } from "../wording.ts";
import type { ShownGame } from "./animation.ts";
import { BillCard, DeckCard, DeedCard, NoticeCard, RentReceipt } from "./cards.tsx";
import { useGame } from "./controls.ts";
import { MomentBanners } from "./MomentBanner.tsx";
import { AheadList, AheadMarks } from "./SquaresAhead.tsx";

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

function deedOnSale(decision: Decision | null): number | null {
  return decision?.type === "purchase" || decision?.type === "auction" && decision.lot === "deed"
    ? decision.square
    : null;
}

const READING_MS = 3000;

/** What lies on the middle of the board: the matter being decided, or else the card or receipt that has just come up. */
function CentreCard({ shown: { view, log, playing } }: { shown: ShownGame }): JSX.Element | null {
  const theme = useTheme();
  const { held } = useGame().frame;
  const decision = view.winners || playing ? null : decisionOf(view);
  const at = log.findLastIndex((event) => !isMinor(event));
  // After a double, the card makes way for the squares ahead.
  const [readAt, setReadAt] = useState(-1);
  useEffect(() => {
    if (decision?.type !== "throw") return;
    const timer = setTimeout(() => setReadAt(at), READING_MS);
    return () => clearTimeout(timer);
  }, [at, decision?.type]);

  const square = deedOnSale(decision);
  if (decision && square !== null) {
    const seat = deciderOf(decision);
    return (
      <DeedCard
        key={square}
        square={square}
        view={view}
        ribbon={held.includes(seat) ? purchaseHint(view, seat, square) : undefined}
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

function RoundCounter({ view }: { view: View }): JSX.Element {
  const { round, options: { roundLimit } } = view;
  const minutes = minutesLeft(view);
  const count = roundLimit ? t("monopoly.board.roundOf", { round, roundLimit }) : t("monopoly.round", { round });
  const last = isLastRound(view) && !view.winners;
  return (
    <p data-last={last || undefined}>
      {last
        ? t("monopoly.board.lastRound")
        : minutes
        ? `${count} · ${t("monopoly.board.minutesLeft", { minutes })}`
        : count}
    </p>
  );
}

const ARROW_STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

function describe(theme: AnyTheme, view: View, players: Player[], square: number): string {
  const owner = view.owners[square];
  const visitors = players.filter((_, seat) =>
    view.players[seat].square === square && view.players[seat].outInRound === null
  );
  return labels(
    squareNameOf(theme, square),
    isDeed(square) &&
      (owner === null
        ? t("monopoly.board.forSale", { sum: money(theme, deedPrice(view.options, square)) })
        : t("monopoly.board.ownedBy", { name: players[owner].name })),
    view.levels[square] > 0 && buildingsAt(theme, view.levels[square]),
    view.mortgaged[square] && t("monopoly.board.mortgaged"),
    ...visitors.map(({ name }) => t("monopoly.board.isHere", { name })),
  );
}

interface LiveBoardProps {
  shown: ShownGame;
  throws: number;
  moments: BigMoment[];
  /** The trade being put together, which pressing a deed then changes. */
  trade: TradeDraft | null;
  highlight: PlayerHighlight;
}

/** The board in play. Its squares are one tab stop, and the arrow keys go round them. */
export function LiveBoard({ shown, throws, moments, trade, highlight }: LiveBoardProps): JSX.Element {
  const theme = useTheme();
  const { frame: { players }, open } = useGame();
  const { view } = shown;
  const [tabStop, setTabStop] = useState(GO);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const controls = (event.target as Element).closest(".mono-grid")!.querySelectorAll<HTMLElement>(
      ".mono-square > button",
    );
    controls[(tabStop + step + SQUARE_COUNT) % SQUARE_COUNT].focus();
  };
  const terms = trade && termsOf(view, trade);
  const inTrade = (square: number): JSX.IntrinsicElements["button"] =>
    canJoinTrade(view, trade!, square)
      ? {
        "aria-pressed": [...terms!.give.deeds, ...terms!.take.deeds].includes(square),
        onClick: () => open({ name: "trade", ...withDeedToggled(view, trade!, square) }),
      }
      : { "aria-disabled": true };
  const controlFor = (square: number): JSX.Element => (
    <button
      type="button"
      aria-label={describe(theme, view, players, square)}
      tabIndex={square === tabStop ? 0 : -1}
      onFocus={() => setTabStop(square)}
      onKeyDown={onKeyDown}
      {...trade ? inTrade(square) : { onClick: () => open({ name: "square", square }) }}
    />
  );
  return (
    <MonopolyBoard
      view={view}
      tokens={players.map(({ token }) => token)}
      highlight={highlight}
      controlFor={controlFor}
      marks={!view.winners && !shown.playing && !trade && <AheadMarks view={view} />}
    >
      <BoardCentre />
      {!view.winners && <AheadList view={view} />}
      <span class="absolute top-1/2 left-1/2" data-party="bank" />
      <div class="mono-badges">
        <RoundCounter view={view} />
        {view.options.parkingPot && <p data-party="pot">{t("monopoly.board.pot", { sum: money(theme, view.pot) })}</p>}
      </div>
      <DicePair key={throws} dice={view.dice ?? [5, 2]} tumbling={throws > 0} />
      <div class="mono-centre-card">
        {terms ? <TradeEffectsCard terms={terms} /> : <CentreCard shown={shown} />}
      </div>
      <MomentBanners moments={moments} />
    </MonopolyBoard>
  );
}
