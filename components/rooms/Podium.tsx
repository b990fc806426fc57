import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MessageCode } from "../../lib/messages/message.ts";
import { countThrough, type RoomPlayer } from "../../lib/rooms/answer.ts";
import { podiumOf } from "../../lib/rooms/results.ts";
import { rich, t } from "../platform/messages.ts";
import { playFanfare } from "../platform/sound.ts";
import { Confetti } from "../ui/Confetti.tsx";
import { Picture, type PictureName } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";

export const MEDALS: { picture: PictureName; name: MessageCode }[] = [
  { picture: "emoji:1st-place-medal", name: "roomPage.podium.first" },
  { picture: "emoji:2nd-place-medal", name: "roomPage.podium.second" },
  { picture: "emoji:3rd-place-medal", name: "roomPage.podium.third" },
];

const STEP_LOOKS = [
  "order-2 [--rise:1] [--step:#f7c948]",
  "order-1 [--rise:0.8] [--step:#cfd6df]",
  "order-3 [--rise:0.65] [--step:#e5b087]",
];
const MOST_ON_A_STEP = 3;

function Step({ players, rank }: { players: RoomPlayer[]; rank: number }): JSX.Element {
  const shown = players.slice(0, MOST_ON_A_STEP);
  return (
    <li class={`flex max-w-60 min-w-0 flex-1 flex-col items-center ${STEP_LOOKS[rank]}`}>
      <div class="room-arrival flex -space-x-3">
        {shown.map(({ player, animal }) => (
          <AnimalPicture
            key={player}
            animal={animal}
            class={shown.length > 1 ? "size-10 big:size-18" : "size-16 big:size-28 short:size-10"}
          />
        ))}
      </div>
      <p class="mb-1 w-full text-center font-display leading-tight font-semibold big:text-3xl">
        {shown.map(({ player, name }) => <bdi key={player} class="block truncate">{name}</bdi>)}
        {players.length > shown.length && t("roomPage.podium.more", { count: players.length - shown.length })}
      </p>
      <p class="flex h-[calc(var(--rise)*7.5rem)] w-full flex-col items-center justify-center rounded-t-2xl bg-(--step) font-display font-medium text-[#33261f] big:h-[calc(var(--rise)*30dvh)] big:text-2xl short:h-[calc(var(--rise)*4.5rem)] short:flex-row">
        <Picture name={MEDALS[rank].picture} alt={t(MEDALS[rank].name)} class="size-9 big:size-16" />
        {t("roomPage.podium.points", { points: players[0].points })}
      </p>
    </li>
  );
}

function Standings({ connection }: RoomProps): JSX.Element {
  const { players, round } = connection.answer.value;
  const steps = podiumOf(players, ({ points }) => points);
  const winner = players.find(({ place }) => place === 1);
  return (
    <>
      <h2 class="text-2xl wrap-anywhere big:text-5xl">
        {winner
          ? rich("roomPage.podium.winner", { name: winner.name, round, who: (text) => <bdi>{text}</bdi> })
          : t("roomPage.podium.over", { round })}
      </h2>
      {round > 1 && steps.length > 0 && (
        <p class="text-soft big:text-2xl">{t("roomPage.podium.leaders", { rounds: round })}</p>
      )}
      <ol aria-label={t("roomPage.podium.title")} class="mt-2 flex w-full items-end justify-center gap-1.5 big:gap-3">
        {steps.map((level, rank) => <Step key={rank} players={level} rank={rank} />)}
      </ol>
    </>
  );
}

/** Nobody is ranked, and nobody is shown as the one who didn't get through. */
function TogetherResult({ connection }: RoomProps): JSX.Element {
  const { players, race } = connection.answer.value;
  const through = countThrough(players);
  return (
    <>
      <Picture name={race!.won ? "emoji:trophy" : "emoji:rainbow"} class="size-20 big:size-32 short:size-12" />
      <h2 class="text-3xl big:text-6xl">
        {race!.won ? t("roomPage.podium.wonTogether") : t("roomPage.podium.goodTry")}
      </h2>
      {!race!.won && (
        <p class="text-soft big:text-2xl">{t("roomPage.podium.gotThrough", { through, count: players.length })}</p>
      )}
      <p class="mt-2 flex max-w-4xl flex-wrap justify-center gap-1">
        {players.map(({ player, animal }) => (
          <AnimalPicture key={player} animal={animal} class="room-arrival size-9 big:size-13" />
        ))}
      </p>
    </>
  );
}

/** After a round. A player is told their own points, and never their own place. */
export function Podium({ connection }: RoomProps): JSX.Element {
  const { players, race, you, host } = connection.answer.value;
  const own = players.find(({ player }) => player === you);
  const celebrates = race!.together ? race!.won : countThrough(players) > 0;
  // One fanfare is enough for a classroom.
  useEffect(() => void (celebrates && host && playFanfare()), []);
  return (
    <div class="flex min-h-full flex-col items-center justify-center gap-1 text-center">
      {race!.together ? <TogetherResult connection={connection} /> : <Standings connection={connection} />}
      {own && (
        <p class="card mt-3 flex items-center gap-3 px-4 py-2 text-left leading-tight font-bold short:mt-1 short:py-1">
          <AnimalPicture animal={own.animal} class="size-11" />
          {own.roundPoints === null
            ? t("roomPage.podium.nextRound")
            : t("roomPage.podium.earned", { points: own.roundPoints, total: own.points })}
        </p>
      )}
      {celebrates && <Confetti />}
    </div>
  );
}
