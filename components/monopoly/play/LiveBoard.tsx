import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GO, SQUARE_COUNT, SQUARES } from "../../../lib/monopoly/board.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { isLastRound, minutesLeft } from "../../../lib/monopoly/rules/turns.ts";
import { pageDirection, t } from "../../platform/messages.ts";
import { useAfterPaint } from "../../platform/motion.ts";
import { BoardCentre, deedsKey, MonopolyBoard } from "../board/Board.tsx";
import { BoardCamera } from "../board/Camera.tsx";
import type { PlayerHighlight } from "../board/highlight.ts";
import { money, paletteStyle, useTheme } from "../themes/theme.ts";
import { canJoinTrade, termsOf, type TradeDraft, withDeedToggled } from "../trade/draft.ts";
import { TradeEffectsCard } from "../trade/TradeEffects.tsx";
import type { MonopolyAnimation } from "./animation.ts";
import { MiniMap } from "./MiniMap.tsx";
import { CentreCard, ThrownDice } from "./CentreCard.tsx";
import { useGame } from "./controls.ts";
import { describeSquare } from "./description.ts";
import { MomentBanners } from "./MomentBanner.tsx";
import { AheadMarks, DangerBadge, squaresAhead } from "./SquaresAhead.tsx";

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

interface LiveBoardProps {
  animation: MonopolyAnimation;
  /** The trade being put together, which pressing a deed then changes. */
  trade: TradeDraft | null;
  highlight: PlayerHighlight;
}

/** The board in play. Its squares are one tab stop, and the arrow keys go round them. */
export function LiveBoard({ animation, trade, highlight }: LiveBoardProps): JSX.Element {
  const theme = useTheme();
  const { frame, coaching, open } = useGame();
  const { players } = frame;
  const shown = animation.shown.value;
  const { view } = shown;
  // The card, the marks and what screen readers hear follow a frame behind, so that a tap is answered sooner.
  const [late, lateFrame] = [useAfterPaint(shown), useAfterPaint(frame)];
  const [wantsWhole, setWantsWhole] = useState(false);
  const whole = wantsWhole || trade !== null || highlight.pinned !== null || view.winners !== null;
  const showWhole = (whole: boolean): void => {
    setWantsWhole(whole);
    highlight.clear();
  };
  /** The square that the keyboard has reached, which the camera shows until play moves on. */
  const browsed = useSignal<number | null>(null);
  useLayoutEffect(() => void (browsed.value = null), [shown.log.length]);
  const focus = useComputed(() => {
    const { players, turn } = animation.shown.value.view;
    return animation.walker.value?.square ?? browsed.value ?? players[turn].square;
  });
  const standing = String(
    lateFrame.view.players.map(({ square, outInRound }, seat) => [players[seat].name, square, outInRound]),
  );
  const descriptions = useMemo(() => SQUARES.map((square) => describeSquare(theme, lateFrame.view, players, square)), [
    theme,
    deedsKey(lateFrame.view),
    standing,
  ]);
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
  const controlFor = useCallback((square: number): JSX.Element => (
    <button
      type="button"
      aria-label={descriptions[square]}
      tabIndex={square === tabStop ? 0 : -1}
      onFocus={({ currentTarget }) => {
        setTabStop(square);
        if (currentTarget.matches(":focus-visible")) browsed.value = square;
      }}
      onKeyDown={onKeyDown}
      {...trade ? inTrade(square) : { onClick: () => open({ name: "square", square }) }}
    />
  ), [descriptions, tabStop, trade, trade && view]);
  const isSettled = !late.view.winners && !late.playing && !trade;
  const willThrow = isSettled && late.view.tasks.some(({ type }) => type === "throw" || type === "jail");
  const ahead = useMemo(() => willThrow ? squaresAhead(late.view) : [], [late, willThrow]);
  const card = useMemo(() => <CentreCard shown={late} />, [late]);
  const board = (
    <MonopolyBoard
      view={view}
      walker={animation.walker}
      tokens={players.map(({ token }) => token)}
      highlight={highlight}
      controlFor={controlFor}
      marks={isSettled && (
        <AheadMarks view={late.view} ahead={ahead} withChances={coaching.odds && !view.options.junior} />
      )}
    >
      {useMemo(() => <BoardCentre />, [])}
    </MonopolyBoard>
  );
  const centred = (
    <>
      <span class="absolute top-1/2 left-1/2" data-party="bank" />
      <div class="mono-badges" dir={pageDirection()}>
        <RoundCounter view={view} />
        {view.options.parkingPot && <p data-party="pot">{t("monopoly.board.pot", { sum: money(theme, view.pot) })}</p>}
        <DangerBadge ahead={ahead} />
      </div>
      <ThrownDice shown={shown} throws={animation.throws.value} />
    </>
  );
  return (
    <section class="mono-stage" style={paletteStyle(theme)} aria-label={t("monopoly.board.title")}>
      <BoardCamera focus={focus} whole={whole} onWhole={showWhole} board={board} centred={centred}>
        <div class="mono-centre-card" dir={pageDirection()}>
          {terms ? <TradeEffectsCard terms={terms} /> : card}
        </div>
        {!trade && !view.winners && (
          <MiniMap
            view={late.view}
            ahead={ahead}
            whole={whole}
            onPress={() => showWhole(!whole)}
          />
        )}
        <MomentBanners moments={animation.moments.value} />
      </BoardCamera>
    </section>
  );
}
