import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { starsFor } from "../../../lib/cheese/round.ts";
import type { Box } from "../../../lib/geometry.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/Picture.tsx";
import { StarRating } from "../../ui/StarRating.tsx";
import { placed } from "./layout.ts";
import type { LiveRound } from "./live_round.ts";
import { describeCarrying } from "./narration.ts";
import { PlayArea } from "./PlayArea.tsx";
import type { RoundSetup } from "./session.ts";
import { bombTools, type PlayControls, Tray } from "./Tray.tsx";

const STATUS_SIZE = { width: 204, height: 28 };

/** The clock, and the stars that winning now would earn. */
function Status({ game, parSeconds, box }: { game: LiveRound; parSeconds?: number; box: Box }): JSX.Element {
  const { closest, seconds } = game.round;
  return (
    <div style={placed(box)} class="flex items-center gap-1.5 px-2 pb-1 font-display whitespace-nowrap">
      <Icon name="lucide:timer" class="size-5 text-accent-ink" />
      <span class="text-lg font-semibold" data-clock data-needs-helper>
        {t("cheese.play.clock", { seconds: game.wholeSeconds.value })}
      </span>
      {parSeconds && <span class="ms-auto text-sm text-soft">{t("cheese.play.par", { seconds: parSeconds })}</span>}
      {parSeconds && <StarRating count={starsFor({ outcome: "won", closest, seconds }, parSeconds)} class="size-5" />}
    </div>
  );
}

function Countdown({ game, tip }: { game: LiveRound; tip: string | false }): JSX.Element {
  const count = game.count.value;
  return (
    <div class="pointer-events-none relative z-20 grid size-full place-items-center">
      <p
        key={count}
        role="timer"
        class="grid size-20 animate-[cheese-pop_300ms_ease-out] place-items-center rounded-full border-4 border-white bg-accent font-display text-5xl font-semibold text-on-accent shadow-raised big:size-32 big:text-8xl"
      >
        {count}
      </p>
      {tip && (
        <p class="absolute bottom-2 mx-8 rounded-2xl bg-card px-3 py-1 text-center text-sm leading-tight font-bold shadow-card big:bottom-6 big:px-5 big:py-2 big:text-xl">
          {tip}
        </p>
      )}
    </div>
  );
}

interface TimedAreaProps {
  game: LiveRound;
  setup: RoundSetup;
  showTip: boolean;
  /** Takes the tray's place when the round is over. */
  children: ComponentChildren;
}

/** Made afresh at each move, since the bombs' counts change. */
function TimedTray({ marksThreats, ...controls }: PlayControls & { marksThreats: boolean }): JSX.Element {
  const tools = useMemo(() => bombTools(controls.game), [controls.game.moves.value]);
  return <Tray {...controls} tools={tools} marksThreats={marksThreats} />;
}

/** A round against the clock. */
export function TimedArea({ game, setup, showTip, children }: TimedAreaProps): JSX.Element {
  const { marksThreats, campaign, scoring, tip } = setup;
  const phase = game.phase.value;
  return (
    <PlayArea
      game={game}
      tools={bombTools(game).length}
      statusSize={STATUS_SIZE}
      guidance={{ tutorial: campaign?.number === 1, threats: marksThreats }}
      describeAim={({ held: { value }, at }) =>
        typeof value === "number" && at ? describeCarrying(game.round, value, at) : undefined}
    >
      {(controls) => (
        <>
          <div style={placed(controls.layout.board)} role="group" aria-label={t("cheese.board")} data-board>
            {phase === "countdown" && <Countdown game={game} tip={showTip && tip} />}
          </div>
          {phase === "won" || phase === "lost" ? <div style={placed(controls.layout.result)}>{children}</div> : (
            <>
              <Status game={game} parSeconds={scoring?.parSeconds} box={controls.layout.status} />
              <TimedTray {...controls} marksThreats={marksThreats} />
            </>
          )}
        </>
      )}
    </PlayArea>
  );
}
