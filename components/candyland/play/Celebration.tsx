import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../../../lib/turns/mod.ts";
import { t } from "../../platform/messages.ts";
import { playFanfare } from "../../platform/sound.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { CandySprite } from "../Art.tsx";
import { LANDS } from "../board/lands.ts";
import { answerTouch } from "../board/touches.ts";
import { playRaindrops } from "./sound.ts";

interface PartyProps {
  players: Player[];
  /** Nobody, if the rain came first. */
  winners: number[];
}

const UMBRELLAS = ["#f0438f", "#2b8cec", "#ffb52e", "#27ad55", "#9152dc", "#fb8a1e"];

/** Everyone dances at the castle, with the hosts of every land. One who won alone is in the middle. */
function Party({ players, winners }: PartyProps): JSX.Element {
  const isWet = winners.length === 0;
  const star = winners.length === 1 ? winners[0] : -1;
  const guests = [...players.keys()].filter((seat) => seat !== star);
  const row = star === -1 ? guests : guests.toSpliced(Math.ceil(guests.length / 2), 0, star);
  const gap = Math.min(84, 340 / row.length);
  return (
    <svg viewBox="0 0 400 230" class="w-full min-h-0 bg-(--candy-sky)" aria-hidden="true" onPointerDown={answerTouch}>
      <ellipse cx="200" cy="250" rx="420" ry="125" fill="var(--candy-land-garden)" />
      <CandySprite name="castle" x={200} y={76} size={150} touch="swell" />
      {[50, 350].map((x) => (
        <CandySprite key={x} name={isWet ? "rain-cloud" : "balloon"} x={x} y={40} size={66} touch="sway" />
      ))}
      {LANDS.map((land, index) => (
        <g key={land} class="candy-dancer" style={{ animationDelay: `${-index * 150}ms` }}>
          <CandySprite name={`host-${land}`} x={[26, 72, 118, 282, 328, 374][index]} y={116} size={50} touch="jump" />
        </g>
      ))}
      {row.map((seat, place) => {
        const [x, size] = [200 + gap * (place - (row.length - 1) / 2), seat === star ? 112 : 72];
        return (
          <g key={seat} class="candy-dancer" data-mood="laugh" style={{ animationDelay: `${-place * 220}ms` }}>
            {isWet && <CandySprite name="umbrella" x={x + 20} y={152} size={66} tint={UMBRELLAS[seat]} />}
            <CandySprite name={`token-${players[seat].token}`} x={x} y={224 - size / 2} size={size} touch="jump" />
          </g>
        );
      })}
    </svg>
  );
}

interface CelebrationProps extends PartyProps {
  headline: string;
  /** Left out for an onlooker. */
  onPlayAgain?(): void;
  /** Left out once everyone is at the castle. */
  onPlayOn?(): void;
}

export function Celebration({ headline, onPlayAgain, onPlayOn, ...party }: CelebrationProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isWet = party.winners.length === 0;
  useEffect(() => {
    (isWet ? playRaindrops : playFanfare)();
    // Not the button: a child still pressing Enter would start a new game without seeing who won.
    heading.current!.focus();
  }, []);

  return (
    <div class="absolute inset-0 flex items-end justify-center p-3 big:p-[6%]">
      <section class="candy-celebration card flex max-h-full w-88 max-w-full flex-col items-center gap-2 overflow-hidden border-4 border-white pb-4 text-center shadow-raised short:w-104 big:w-152 big:gap-4 big:pb-7">
        <Party {...party} />
        <h2
          ref={heading}
          tabIndex={-1}
          class="line-clamp-3 shrink-0 px-4 text-2xl wrap-anywhere text-accent-ink outline-none big:text-4xl"
        >
          {headline}
        </h2>
        <div class="flex flex-wrap justify-center gap-3 px-2 big:*:min-h-14 big:*:text-xl" data-choices>
          {onPlayAgain && (
            <Button kind="primary" class="px-3" icon="lucide:rotate-ccw" onClick={onPlayAgain}>
              {t("candyland.play.again")}
            </Button>
          )}
          {onPlayOn && (
            <Button class="px-3" icon="lucide:footprints" onClick={onPlayOn}>{t("candyland.play.on")}</Button>
          )}
        </div>
      </section>
      {!isWet && <Confetti />}
    </div>
  );
}
