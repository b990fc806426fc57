import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MessageCode } from "../../../lib/messages/message.ts";
import { countThrough, type RoomAnswer, type RoomPlayer } from "../../../lib/rooms/answer.ts";
import { podiumOf } from "../../../lib/rooms/results.ts";
import { rich, t } from "../../platform/messages.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { playFanfare, playTones } from "../../platform/sound.ts";
import { AnimalPicture } from "../../players/AnimalPicture.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { Awards, Winners } from "./Awards.tsx";
import { Bunting, Onlooker, Scene, sceneTheme } from "./Scene.tsx";
import { drumRoll } from "./sounds.ts";

export const MEDALS: { picture: PictureName; name: MessageCode }[] = [
  { picture: "emoji:1st-place-medal", name: "roomPage.podium.first" },
  { picture: "emoji:2nd-place-medal", name: "roomPage.podium.second" },
  { picture: "emoji:3rd-place-medal", name: "roomPage.podium.third" },
];

const STEP_LOOKS = [
  "order-2 [--rise:1] [--step:#f7c948]",
  "order-1 [--rise:0.76] [--step:#cfd6df]",
  "order-3 [--rise:0.6] [--step:#e5b087]",
];
const MOST_ON_A_STEP = 3;

/** The ceremony goes up the steps a beat at a time, and then through the awards. */
const BEAT_SECONDS = 0.8;
const WINNER_CUE = 3;

function Step({ players, rank, you }: Pick<RoomAnswer, "players" | "you"> & { rank: number }): JSX.Element {
  return (
    <li class={`room-step ${STEP_LOOKS[rank]}`} style={{ "--cue": WINNER_CUE - rank }}>
      <div class="room-cued flex w-full flex-col items-center">
        <div class="room-cheering flex justify-center -space-x-[0.6em]" style={{ "--turn": rank }}>
          {players.slice(0, MOST_ON_A_STEP).map(({ player, animal }) => (
            <AnimalPicture
              key={player}
              animal={animal}
              class={players.length > 1 ? "size-[2.6em]" : "size-[5em] short:size-[3em]"}
            />
          ))}
        </div>
        <p class="room-sign my-[0.15em] flex max-w-full flex-col px-[0.5em] py-[0.15em] text-[1.2em]">
          <Winners players={players} you={you} />
        </p>
      </div>
      <p class="room-plinth">
        <Picture name={MEDALS[rank].picture} alt={t(MEDALS[rank].name)} class="size-[2.4em]" />
        {t("roomPage.podium.points", { points: players[0].points })}
      </p>
    </li>
  );
}

function Headline({ answer: { players, round, race } }: { answer: RoomAnswer }): JSX.Element {
  const winner = players.find(({ place }) => place === 1);
  return (
    <div class="room-sign room-cued mx-auto px-[0.8em] py-[0.2em]" style={{ "--cue": WINNER_CUE }}>
      <h2 class="text-[1.7em] leading-tight wrap-anywhere">
        {race!.together
          ? t(race!.won ? "roomPage.podium.wonTogether" : "roomPage.podium.goodTry")
          : winner
          ? rich("roomPage.podium.winner", { name: winner.name, round, who: (text) => <bdi>{text}</bdi> })
          : t("roomPage.podium.over", { round })}
      </h2>
      {round > 1 && !race!.together && players.some(({ points }) => points > 0) && (
        <p class="text-[max(12px,0.8em)] font-bold text-soft">{t("roomPage.podium.leaders", { rounds: round })}</p>
      )}
    </div>
  );
}

const SMALLEST_CROWD = 12;

/** Everyone, winners too, in the order of joining. So it shows neither a rank nor who is left over. */
function Crowd({ answer }: { answer: RoomAnswer }): JSX.Element {
  const { players } = answer;
  const onlookers = (side: number): JSX.Element[] =>
    Array.from(
      { length: Math.ceil((SMALLEST_CROWD - players.length) / 2) },
      (_, at) => (
        <Onlooker key={`${side} ${at}`} theme={sceneTheme(answer)} turn={at + 6 * side} class="max-sm:hidden" />
      ),
    );
  return (
    <div class="room-crowd" style={{ "--count": Math.max(SMALLEST_CROWD, players.length) }}>
      {onlookers(0)}
      {players.map(({ player, animal }) => (
        <span key={player} class="room-cheering" style={{ "--turn": player }}>
          <AnimalPicture animal={animal} class="size-full" />
        </span>
      ))}
      {onlookers(1)}
    </div>
  );
}

/** A player is told their own points, and never their own place. */
function OwnResult({ own }: { own: RoomPlayer }): JSX.Element {
  return (
    <p class="room-sign mx-auto flex items-center gap-2 px-3 py-1 text-start text-[max(14px,0.8em)] leading-tight font-bold">
      <AnimalPicture animal={own.animal} class="size-[2.2em]" />
      {own.roundPoints === null
        ? t("roomPage.podium.nextRound")
        : t("roomPage.podium.earned", { points: own.roundPoints, total: own.points })}
    </p>
  );
}

/** True once the winner is shown. A drum roll leads up to that, and one fanfare is enough for a classroom. */
function useCeremony(isHeld: boolean, hasFanfare: boolean): boolean {
  const [isRevealed, setRevealed] = useState(false);
  useEffect(() => {
    const seconds = isHeld && !prefersReducedMotion() ? WINNER_CUE * BEAT_SECONDS : 0;
    playTones(drumRoll(seconds));
    const timer = setTimeout(() => {
      setRevealed(true);
      if (hasFanfare) playFanfare();
    }, seconds * 1000);
    return () => clearTimeout(timer);
  }, []);
  return isRevealed;
}

/** After a round. A co-operative one ranks nobody. */
export function Podium({ answer }: { answer: RoomAnswer }): JSX.Element {
  const { players, race, you, host } = answer;
  const own = players.find(({ player }) => player === you);
  const steps = race!.together ? [] : podiumOf(players, ({ points }) => points);
  const celebrates = race!.together ? race!.won : countThrough(players) > 0;
  const isHeld = celebrates && host && !race!.together;
  const isRevealed = useCeremony(isHeld, celebrates && host);
  const late = host ? players.filter(({ roundPoints }) => roundPoints === null) : [];
  const theme = sceneTheme(answer);
  return (
    <Scene theme={theme} class="overflow-clip">
      <div class="room-rays" />
      <Bunting />
      <div class="room-ceremony" style={{ "--beat": `${isHeld ? BEAT_SECONDS : 0}s` }} tabIndex={0}>
        <Headline answer={answer} />
        {own && <OwnResult own={own} />}
        {late.length > 0 && (
          <p class="room-sign mx-auto px-[0.8em] text-[max(12px,0.7em)] font-bold">
            {t("roomPage.podium.late", { names: late.map(({ name }) => name) })}
          </p>
        )}
        <div class="room-dais">
          {steps.length < 2 && <Onlooker theme={theme} turn={0} class="size-[7em] max-sm:hidden short:hidden" />}
          {steps.length > 0
            ? (
              <ol aria-label={t("roomPage.podium.title")} class="flex min-w-0 items-end justify-center gap-[0.3em]">
                {steps.map((level, rank) => <Step key={rank} players={level} rank={rank} you={you} />)}
              </ol>
            )
            : <Picture name={race!.won ? "emoji:trophy" : "emoji:rainbow"} class="room-arrival size-[11em]" />}
          {steps.length < 2 && <Onlooker theme={theme} turn={1} class="size-[7em] max-sm:hidden short:hidden" />}
          <Awards answer={answer} firstCue={WINNER_CUE + 2} />
        </div>
        <Crowd answer={answer} />
      </div>
      {celebrates && isRevealed && <Confetti />}
    </Scene>
  );
}
