import type { JSX } from "preact";
import type { GameId } from "../../lib/games.ts";
import type { Player } from "../../lib/turns/player.ts";
import { formatNumber, t } from "../platform/messages.ts";
import { Face } from "../players/Face.tsx";
import { FaceButton } from "../players/PlayerSwitch.tsx";
import { profileName, profiles } from "../players/profiles.ts";
import { Picture } from "../ui/Picture.tsx";
import { winsAt } from "./saved_games.ts";

interface SeatFacesProps {
  game: GameId;
  players: Player[];
  onTap(profileId: string): void;
}

/** The people of this device, with their wins. A tap seats one, and another tap frees the seat. */
export function SeatFaces({ game, players, onTap }: SeatFacesProps): JSX.Element | null {
  const known = profiles.value.filter(({ animal }) => animal);
  if (known.length === 0) return null;
  const counts = winsAt(game);
  return (
    <ul class="grid grid-cols-4 gap-2 pt-1" aria-label={t("players.title")}>
      {known.map((profile) => {
        const wins = counts.find((row) => row.profile === profile)?.wins ?? 0;
        return (
          <li key={profile.id} class="relative">
            <FaceButton
              name={profileName(profile)}
              pressed={players.some((player) => player.profile === profile.id)}
              onClick={() => onTap(profile.id)}
            >
              <Face profile={profile} class="size-10" />
            </FaceButton>
            {wins > 0 && (
              <span class="pointer-events-none absolute -top-1.5 -inset-s-1 flex items-center rounded-full bg-card px-1 text-xs font-bold shadow-card">
                <Picture name="emoji:trophy" alt={t("players.wins")} class="size-4" />
                {formatNumber(wins)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
