import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { netWorths } from "../../../lib/monopoly/holdings.ts";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { liveOdds, withDebtsSettled } from "../../../lib/monopoly/odds/live.ts";
import { DescribeBoard } from "../../access/DescribeBoard.tsx";
import { t } from "../../platform/messages.ts";
import { playersHere, recordResult } from "../../turns/saved_games.ts";
import { type Session, useScreenRole } from "../../turns/session.ts";
import { GameFrame, MuteButton } from "../../ui/GameFrame.tsx";
import { usePlayerHighlight } from "../board/highlight.ts";
import { AdviceDialog } from "../dialogs/AdviceDialog.tsx";
import { DeedsDialog } from "../dialogs/DeedsDialog.tsx";
import { HowToPlayDialog } from "../dialogs/HowToPlayDialog.tsx";
import { ResultsDialog } from "../dialogs/ResultsDialog.tsx";
import { ReviewDialog, WinsDialog } from "../dialogs/ReviewDialog.tsx";
import { BankruptcyDialog, CallTimeDialog, LeaveDialog, TokenDialog } from "../dialogs/seat_dialogs.tsx";
import { SquareDialog } from "../dialogs/SquareDialog.tsx";
import { useTheme } from "../themes/theme.ts";
import { OfferDialog } from "../trade/OfferDialog.tsx";
import { TradePanel } from "../trade/TradePanel.tsx";
import { createMonopolyAnimation } from "./animation.ts";
import { GameContext, type GameDialog, useGameControls, usePausedBots } from "./controls.ts";
import { DecisionPanel, SideMoveButtons } from "./DecisionPanel.tsx";
import { describeGame } from "./description.ts";
import { FlyingMoney } from "./FlyingMoney.tsx";
import { GameMenu } from "./GameMenu.tsx";
import { PlayerHand } from "./Hand.tsx";
import { useJuniorVoice } from "./junior_voice.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { LastEvent, LogDialog } from "./log.tsx";
import { PlayerCards } from "./PlayerCards.tsx";
import { animated, BOT_SPEEDS, botSpeed } from "./preferences.ts";

function OpenDialog({ dialog, session }: { dialog: GameDialog; session: Session<MonopolyTypes> }): JSX.Element | null {
  switch (dialog.name) {
    case "square":
      return <SquareDialog square={dialog.square} />;
    case "deeds":
      return <DeedsDialog />;
    case "trade":
      // It takes the place of the side panel, and leaves the board in view.
      return null;
    case "offer":
      return <OfferDialog objection={session.log.value.findLast((event) => event.type === "offered")?.objection} />;
    case "advice":
      return <AdviceDialog />;
    case "help":
      return <HowToPlayDialog />;
    case "results":
      return <ResultsDialog session={session} />;
    case "review":
      return <ReviewDialog session={session} />;
    case "wins":
      return <WinsDialog />;
    case "log":
      return <LogDialog log={session.log.value} />;
    case "token":
      return <TokenDialog onChange={(seat, token) => session.changeToken(seat, token)} />;
    case "callTime":
      return <CallTimeDialog />;
    case "leave":
      return <LeaveDialog />;
    case "bankruptcy":
      return <BankruptcyDialog />;
  }
}

interface MonopolyScreenProps {
  session: Session<MonopolyTypes>;
  /** Buttons for the bar at the top. */
  menu?: ComponentChildren;
}

/** The whole page of a game in play, on this device or at an online table, in the theme of `ThemeContext`. */
export function MonopolyScreen({ session, menu }: MonopolyScreenProps): JSX.Element {
  const [role, theme] = [useScreenRole(), useTheme()];
  const announce = useJuniorVoice(session);
  const animation = useMemo(() => createMonopolyAnimation(session, announce), [session]);
  useLayoutEffect(() => session.animateWith(animation.animate), [animation]);

  const [controls, dialog] = useGameControls(session);
  const { view, players } = controls.frame;
  const highlight = usePlayerHighlight();
  useLayoutEffect(highlight.clear, [view.turn]);

  // Bots wait while a person has a dialog open or an offer to answer. They answer an offer of their own even when paused.
  const [paused, setPaused] = useState(false);
  const askingBot = view.offer !== null && players[view.offer.to].bot !== null;
  usePausedBots(session, dialog !== null || (view.offer !== null || paused) && !askingBot);
  const { delayMs } = BOT_SPEEDS[botSpeed.value];
  useLayoutEffect(() => void (session.bots && (session.bots.delayMs.value = delayMs)), [session, delayMs]);

  useLayoutEffect(() => {
    const key = `${view.lastActionAt}-${view.decisionsMade}`;
    if (view.winners) recordResult("monopoly", key, playersHere(session), view.winners);
  }, [view.winners !== null]);
  const odds = useMemo(() => controls.coaching.odds ? liveOdds(view) : null, [view, controls.coaching.odds]);
  const worths = useMemo(() => netWorths(withDebtsSettled(view)), [view]);
  const trade = dialog?.name === "trade" ? dialog : null;

  const tools = [<MuteButton key="mute" />, menu, <GameMenu key="menu" runsBots={session.bots !== undefined} />];
  return (
    <GameContext.Provider value={controls}>
      <GameFrame
        title={t("ui.game.monopoly")}
        tools={tools}
        class={`[container-type:size] ${animated.value ? "" : "mono-still"}`}
      >
        <div class="mono-play" data-role={role} data-trading={trade !== null || undefined}>
          {role !== "hand"
            ? <LiveBoard animation={animation} trade={trade} highlight={highlight} />
            : !trade && <PlayerHand animation={animation} />}
          {trade && <TradePanel draft={trade} />}
          <div hidden={trade !== null} class="contents">
            <PlayerCards animation={animation} highlight={highlight} odds={odds} worths={worths} />
            <div class="flex min-w-0 gap-1 [grid-area:recent] big:gap-2">
              <LastEvent animation={animation} />
              <SideMoveButtons />
            </div>
            <DecisionPanel session={session} pause={{ paused, toggle: () => setPaused(!paused) }} />
          </div>
        </div>
        <DescribeBoard describe={() => describeGame(theme, view, players)} />
        {dialog && <OpenDialog dialog={dialog} session={session} />}
      </GameFrame>
      {animated.value && <FlyingMoney animation={animation} />}
    </GameContext.Provider>
  );
}
