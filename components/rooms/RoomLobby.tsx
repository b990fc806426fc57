import type { JSX } from "preact";
import type { RoomPlayer } from "../../lib/rooms/answer.ts";
import { joinAddress, OnlyThisComputer, QrCode, type SharedLink, spacedCode } from "../online/SharedLink.tsx";
import { rich, t } from "../platform/messages.ts";
import { Icon } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";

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
          b: (text) => <strong class="block font-display text-2xl wrap-anywhere text-ink big:text-3xl">{text}</strong>,
        })}
      </p>
      <p
        data-code
        class="font-display text-6xl leading-none font-semibold whitespace-nowrap text-accent-ink big:text-8xl"
      >
        {spacedCode(code)}
      </p>
      {linkTravels ? <QrCode text={link} class="mt-1 size-36 big:size-[min(42dvh,22rem)]" /> : <OnlyThisComputer />}
    </div>
  );
}

const FEW_PLAYERS = 9;

/** Sixty fit on a projector, and a family's few are not lost on it. */
function rosterLook(count: number): string {
  if (count <= FEW_PLAYERS) return "big:grid-cols-3 big:gap-3 big:text-3xl";
  return count <= 32 ? "big:grid-cols-4 big:gap-2 big:text-xl" : "big:grid-cols-6 big:gap-1 big:text-sm";
}

function Roster({ players }: { players: RoomPlayer[] }): JSX.Element {
  const longNames = players.length <= FEW_PLAYERS ? "leading-none wrap-anywhere" : "truncate";
  return (
    <ul
      aria-label={t("roomPage.players")}
      class={`grid grid-cols-2 content-start gap-1.5 ${rosterLook(players.length)}`}
    >
      {players.map(({ player, name, animal, connected }) => (
        <li key={player} class="room-arrival flex min-w-0 items-center gap-[0.4em] rounded-2xl bg-sunken p-[0.35em]">
          <AnimalPicture animal={animal} away={!connected} class="size-[1.7em]" />
          <bdi class={`font-display font-medium ${longNames}`}>{name}</bdi>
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
      <section class="card flex min-w-0 flex-col gap-2 p-3 big:overflow-y-auto big:px-4">
        <h2 class="text-2xl" aria-live="polite">
          {players.length === 0 ? t("roomPage.lobby.waiting") : t("roomPage.lobby.count", { count: players.length })}
        </h2>
        <Roster players={players} />
      </section>
    </div>
  );
}
