import type { JSX } from "preact";
import { MAZE_THEME_NAMES } from "../../lib/maze/levels.ts";
import type { RoomPlayer } from "../../lib/rooms/answer.ts";
import { joinAddress, OnlyThisComputer, QrCode, type SharedLink, spacedCode } from "../online/SharedLink.tsx";
import { rich, t } from "../platform/messages.ts";
import { Icon } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";
import { PlayerName } from "./PlayerName.tsx";
import { Bunting, Onlooker } from "./projector/Scene.tsx";

/** Large enough to read from the back of a classroom. */
export function RoomInvitation({ connection, link, linkTravels }: RoomProps & SharedLink): JSX.Element {
  const { code, locked } = connection.answer.value;
  if (locked) {
    return (
      <p class="flex flex-col items-center gap-2 p-4 text-center font-display text-2xl">
        <Icon name="lucide:lock" class="size-16 text-accent-ink" />
        {t("roomPage.lobby.locked")}
      </p>
    );
  }
  return (
    <div class="flex min-h-0 flex-col items-center gap-1 text-center">
      <p class="leading-tight text-soft big:text-xl">
        {rich("roomPage.lobby.typeCode", {
          address: joinAddress(link),
          b: (text) => (
            <strong class="block font-display text-2xl wrap-anywhere text-ink big:text-[max(1.875rem,2.2vw)]">
              {text}
            </strong>
          ),
        })}
      </p>
      <p
        data-code
        dir="ltr"
        class={`font-display leading-none font-semibold whitespace-nowrap text-accent-ink ${
          code.length > 6 ? "text-4xl big:text-[max(3rem,3.7vw)]" : "text-6xl big:text-[min(15dvh,max(6rem,7.4vw))]"
        }`}
      >
        {spacedCode(code)}
      </p>
      {linkTravels ? <QrCode text={link} class="mt-1 size-36 big:size-[min(42dvh,26rem)]" /> : <OnlyThisComputer />}
    </div>
  );
}

const FEW_PLAYERS = 8;

/** Sixty fit on a projector, and a family's few are not lost on it. */
function Roster({ players }: { players: RoomPlayer[] }): JSX.Element {
  const isFew = players.length <= FEW_PLAYERS;
  const columns = Math.max(2, Math.ceil(Math.sqrt(players.length * (isFew ? 1.5 : 0.4))));
  return (
    <ul
      aria-label={t("roomPage.players")}
      class="room-roster"
      data-few={isFew || undefined}
      style={{ "--columns": columns, "--rows": Math.max(1, Math.ceil(players.length / columns)) }}
    >
      {players.map(({ player, name, animal, connected }) => (
        <li key={player} class="room-arrival room-sign">
          <span class={isFew ? "room-cheering" : ""} style={{ "--turn": player }}>
            <AnimalPicture animal={animal} away={!connected} class="block" />
          </span>
          <PlayerName name={name} />
        </li>
      ))}
    </ul>
  );
}

/** Before the first round: the way in for whoever leads, and for a player, who they are. */
export function RoomLobby({ connection, ...link }: RoomProps & SharedLink): JSX.Element {
  const { players, you, host } = connection.answer.value;
  const own = players.find(({ player }) => player === you);
  return (
    <div class="grid min-h-full gap-3 max-sm:content-start sm:grid-cols-[2fr_3fr] big:h-full big:grid-cols-[minmax(26rem,1fr)_2fr]">
      <section class="card flex min-h-0 min-w-0 flex-col justify-center self-start p-3 big:self-stretch">
        {host
          ? <RoomInvitation connection={connection} {...link} />
          : (
            <div class="flex flex-col items-center gap-1 py-3 text-center">
              <AnimalPicture animal={own!.animal} class="size-24 big:size-40" />
              <h2 class="max-w-full text-3xl wrap-anywhere">
                <bdi>{own!.name}</bdi>
              </h2>
              <p class="text-lg text-soft">{t("roomPage.lobby.joined")}</p>
            </div>
          )}
      </section>
      <section class="maze-board relative flex min-h-0 min-w-0 flex-col gap-2 overflow-clip rounded-card p-3 shadow-card big:@container-[size]">
        <Bunting />
        <h2 class="room-sign relative mx-auto px-4 text-2xl big:text-3xl" aria-live="polite">
          {players.length === 0 ? t("roomPage.lobby.waiting") : t("roomPage.lobby.count", { count: players.length })}
        </h2>
        <Roster players={players} />
        {players.length <= FEW_PLAYERS && (
          <div class="hidden justify-around big:flex">
            {MAZE_THEME_NAMES.map((theme, turn) => <Onlooker key={theme} turn={turn} class="size-[12cqw]" />)}
          </div>
        )}
      </section>
    </div>
  );
}
