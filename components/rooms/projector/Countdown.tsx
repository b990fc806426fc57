import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { playTones } from "../../platform/sound.ts";
import { Icon } from "../../ui/Picture.tsx";
import type { RoomProps } from "../connection.ts";
import { ROUND_LOOKS } from "../looks.ts";
import { COUNTDOWN_PIP, STARTING_HORN } from "./sounds.ts";

const GO_MS = 900;
/** By the seconds that are left. */
const LIGHTS = ["bg-[#5fdc9a]", "bg-[#ffe14d]", "bg-[#ffb04d]", "bg-[#ff8a8a]"];

interface CountdownProps extends RoomProps {
  seconds: number;
  isMoving: boolean;
  /** A player's board is there at once, with no "Go!" over it. */
  hasBoard: boolean;
}

/** Lies over a round that is about to start, or is paused. */
export function Countdown({ connection, seconds, isMoving, hasBoard }: CountdownProps): JSX.Element | null {
  const { race, host } = connection.answer.value;
  const [saysGo, setSaysGo] = useState(false);
  const hasWaited = useRef(!isMoving);
  useEffect(() => void (host && seconds > 0 && playTones(COUNTDOWN_PIP)), [seconds]);
  useLayoutEffect(() => {
    setSaysGo(isMoving && hasWaited.current);
    if (!isMoving) return void (hasWaited.current = true);
    if (host && hasWaited.current) playTones(STARTING_HORN);
    const timer = setTimeout(() => setSaysGo(false), GO_MS);
    return () => clearTimeout(timer);
  }, [isMoving]);
  if (isMoving && (hasBoard || !saysGo)) return null;

  const isPaused = race!.startsAt === null;
  const goal = race!.together ? "roomPage.round.goalTogether" : ROUND_LOOKS[race!.game].goal.words;
  return (
    <div class="pointer-events-none absolute inset-0 z-10 flex flex-col items-center justify-center gap-3 p-4 text-center">
      <p
        key={seconds}
        role="timer"
        class={`room-arrival room-light ${isPaused ? "bg-[#cfd6df]" : LIGHTS[Math.min(seconds, LIGHTS.length - 1)]}`}
      >
        {isPaused
          ? <Icon name="lucide:pause" class="size-[0.8em]" />
          : seconds || <span class="text-[0.4em]">{t("roomPage.round.go")}</span>}
      </p>
      {(isPaused || hasBoard) && (
        <h2 class="room-sign px-5 py-1 text-2xl big:text-4xl">{t(isPaused ? "roomPage.round.paused" : goal)}</h2>
      )}
    </div>
  );
}
