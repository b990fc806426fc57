import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { OnlyThisComputer, QrCode, type SharedLink } from "../online/SharedLink.tsx";
import { t } from "../platform/messages.ts";
import { PlayerLabel } from "../players/Face.tsx";
import { Button } from "../ui/Button.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { TableCode } from "./Invitation.tsx";
import { PeopleButton } from "./Lobby.tsx";
import type { ScreenProps } from "./ScreenChoice.tsx";
import type { TableProps } from "./table_game.ts";

/** The shared screen before play: the board, the ways to join, and everyone who has. */
export function TvLobby(props: TableProps & SharedLink & ScreenProps): JSX.Element {
  const { connection, look, link, linkTravels } = props;
  const { players, host } = connection.answer.value;
  const seated = players.filter(({ open }) => !open);
  const mayStart = seated.length >= look.seats.min && seated.some(({ bot }) => !bot);
  return (
    <GameFrame online title={look.title} class="bg-rain overflow-y-auto [container-type:size]">
      <div class="flex min-h-full items-center justify-center gap-6 p-3 portrait:flex-col">
        <div class="w-[min(100cqh-1.5rem,50cqw)] shrink-0 portrait:hidden" aria-hidden="true">
          <look.Board pieces={(seated.length >= look.seats.min ? seated : players).map(({ piece }) => piece)} />
        </div>
        <section data-aside class="card flex max-w-xl min-w-0 flex-1 flex-col items-center gap-3 p-4">
          <h2 class="text-center text-3xl">{t("tablePage.tv.join")}</h2>
          <div class="flex flex-wrap items-center justify-center gap-4 **:data-code:text-6xl *:[p]:max-w-64">
            {linkTravels ? <QrCode text={link} class="size-52" /> : <OnlyThisComputer />}
            <TableCode connection={connection} link={link} />
          </div>
          <ul
            class="flex min-h-22 flex-wrap justify-center gap-x-3"
            aria-label={t("tablePage.seats.title")}
            aria-live="polite"
          >
            {seated.map((player) => (
              <li
                key={player.seat}
                class="flex max-w-28 animate-[pop-in_300ms_ease-out] flex-col items-center font-display text-lg/6"
              >
                <look.Piece id={player.piece} class="size-16" />
                <PlayerLabel player={player} />
              </li>
            ))}
          </ul>
          <div class="flex flex-wrap justify-center gap-3">
            <PeopleButton {...props} label={t("tablePage.tv.seats")} />
            {host && mayStart && (
              <Button
                kind="primary"
                icon="lucide:play"
                class="text-xl"
                data-choices
                disabled={!IS_BROWSER}
                onClick={() => connection.request({ type: "start" })}
              >
                {t("tablePage.lobby.startWith", { count: seated.length })}
              </Button>
            )}
          </div>
        </section>
      </div>
    </GameFrame>
  );
}
