import type { JSX } from "preact";
import type { RoomPlayer } from "../../lib/rooms/answer.ts";
import { THROUGH } from "../../lib/rooms/referee.ts";
import { podiumOf } from "../../lib/rooms/results.ts";
import { t } from "../platform/messages.ts";
import { Icon, Picture } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";
import { ROUND_LOOKS } from "./looks.ts";
import { MEDALS } from "./Podium.tsx";

/** It hops at every move, so that someone who is exploring a dead end is seen to be busy. */
export function Runner({ player: { animal, progress, moves, connected } }: { player: RoomPlayer }): JSX.Element {
  return (
    <span class="room-runner" style={{ "--share": progress / THROUGH }} data-hop={moves === 0 ? undefined : moves % 2}>
      <AnimalPicture animal={animal} away={!connected} class="size-full" />
    </span>
  );
}

const MOST_LANES_A_COLUMN = 15;

/** How near everyone is to finishing, which shows nothing of the board. Lanes keep the order of joining. */
export function Lanes({ connection }: RoomProps): JSX.Element {
  const { players, race, host } = connection.answer.value;
  const columns = Math.max(1, Math.ceil(players.length / MOST_LANES_A_COLUMN));
  // Those who are on their way count as behind, so that a medal comes with the finish.
  const standing = ({ place, moves }: RoomPlayer): number => place ? players.length + 2 - place : Math.min(moves, 1);
  const podium = race!.together ? [] : podiumOf(players, standing);
  const style = {
    "--columns": columns,
    "--rows": Math.ceil(players.length / columns),
    // Players hear of moves less often than the host does.
    "--glide": host ? "0.3s" : "1s",
  };
  return (
    <ul aria-label={t("roomPage.race.title")} class="room-lanes" style={style}>
      {players.map((player) => {
        const medal = MEDALS[podium.findIndex((step) => step.includes(player))];
        return (
          <li key={player.player} data-progress={player.progress} data-through={player.place !== null || undefined}>
            <bdi class="w-[28%] shrink-0 truncate font-display font-medium">{player.name}</bdi>
            <span class="room-track">
              <Runner player={player} />
            </span>
            {player.place === null
              ? <Picture name={ROUND_LOOKS[race!.game].goal.picture} class="size-[1.3em]" />
              : medal
              ? <Picture name={medal.picture} alt={t(medal.name)} class="size-[1.3em]" />
              : <Icon name="lucide:check" class="size-[1.3em] text-good" />}
            {player.place !== null && <span class="sr-only">{t("roomPage.race.through")}</span>}
          </li>
        );
      })}
    </ul>
  );
}
