import type { JSX } from "preact";
import type { RoomAnswer } from "../../../lib/rooms/answer.ts";
import type { AwardKind } from "../../../lib/rooms/awards.ts";
import { t } from "../../platform/messages.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { PlayerName } from "../PlayerName.tsx";

const PICTURES: Record<AwardKind, PictureName> = {
  "sure-footed": "emoji:compass",
  thinker: "emoji:light-bulb",
  improved: "emoji:rocket",
  "photo-finish": "emoji:camera-with-flash",
  explorer: "emoji:world-map",
};

const MOST_NAMED = 3;

/** A few of those who share something, with the viewer among them if they are one. */
export function Winners({ players, you }: Pick<RoomAnswer, "players" | "you">): JSX.Element {
  const named = players.toSorted((a, b) => Number(b.player === you) - Number(a.player === you)).slice(0, MOST_NAMED);
  return (
    <>
      {named.map(({ player, name }) => <PlayerName key={player} name={name} class="py-[0.08em]" />)}
      {players.length > named.length && (
        <span class="text-[max(12px,0.65em)] leading-none font-bold">
          {t("roomPage.podium.more", { count: players.length - named.length })}
        </span>
      )}
    </>
  );
}

/** `firstCue` is when the first appears, in the ceremony's beats. */
export function Awards({ answer, firstCue }: { answer: RoomAnswer; firstCue: number }): JSX.Element | null {
  const awards = answer.race!.awards
    .map(({ kind, players }) => ({ kind, winners: answer.players.filter(({ player }) => players.includes(player)) }))
    .filter(({ winners }) => winners.length > 0);
  if (awards.length === 0) return null;
  return (
    <ul aria-label={t("roomPage.award.title")} class="room-awards">
      {awards.map(({ kind, winners }, at) => (
        <li key={kind} class="room-sign room-cued" style={{ "--cue": firstCue + at }}>
          <Picture name={PICTURES[kind]} class="size-[2.2em]" />
          <div class="min-w-0">
            <h3 class="text-[max(12px,0.7em)] leading-tight text-accent-ink">{t(`roomPage.award.${kind}`)}</h3>
            <p class="flex flex-wrap items-baseline gap-x-[0.3em] [&>bdi:has(+bdi)]:after:content-[','] rtl:[&>bdi:has(+bdi)]:after:content-none rtl:gap-x-[0.7em]">
              <Winners players={winners} you={answer.you} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
