import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameTypes } from "../../lib/turns/mod.ts";
import { t } from "../platform/messages.ts";
import { playTones } from "../platform/sound.ts";
import { silenced } from "../platform/speech.ts";
import { ScreenRoleContext } from "../turns/session.ts";
import { stayAwakeDuring } from "../turns/wake_lock.ts";
import { LinkButton } from "../ui/Button.tsx";
import { FrameExtras } from "../ui/GameFrame.tsx";
import { reportActivity, TableConnection } from "./connection.ts";
import { Lobby, PeopleButton } from "./Lobby.tsx";
import { OnlineSession } from "./online_session.ts";
import { PresenceBar } from "./Presence.tsx";
import { ReactionBubbles, ReactionsButton } from "./Reactions.tsx";
import { BoardSwitch, useScreenChoice } from "./ScreenChoice.tsx";
import type { ScreenComponent, TableGame, TablePageData } from "./table_game.ts";
import { TableNotice } from "./TableNotice.tsx";
import { TvLobby } from "./TvLobby.tsx";

interface OnlineTableProps<T extends GameTypes> extends TablePageData<T> {
  look: TableGame;
  Screen: ScreenComponent<T>;
}

const YOUR_TURN_CHIME = [{ hertz: 784, seconds: 0.25 }, { hertz: 1047, at: 0.15, seconds: 0.5 }];

/** Tells someone who is looking at another tab. */
function useTurnAlert(yourTurn: boolean): void {
  useLayoutEffect(() => {
    if (!yourTurn) return;
    const { title } = document;
    document.title = t("tablePage.yourTurn", { title });
    if (document.hidden) playTones(YOUR_TURN_CHIME);
    return () => document.title = title;
  }, [yourTurn]);
}

/** The room sees who won for this long, however soon a phone asks to play again. */
const ENDING_MS = 4000;

/** Nobody need get up to take the TV to the next game. */
function useRematchOnTv(connection: TableConnection, isTv: boolean): void {
  const caughtUpAt = useMemo(() => performance.now(), [connection.isBehind.value]);
  const rematch = connection.rematchOnOffer;
  useEffect(() => {
    if (!isTv || !rematch) return;
    const timer = setTimeout(() => connection.goToRematch(), caughtUpAt + ENDING_MS - performance.now());
    return () => clearTimeout(timer);
  }, [isTv, rematch]);
}

function Game<T extends GameTypes>(
  { connection, Screen, menu }: { connection: TableConnection<T>; Screen: ScreenComponent<T>; menu: JSX.Element },
): JSX.Element {
  const [session] = useState(() => new OnlineSession(connection));
  useEffect(() => session.follow(), [session]);
  useEffect(() => stayAwakeDuring(session), [session]);
  return <Screen session={session} menu={menu} />;
}

/** A table's page: the lobby, and then the game's own screen. */
export function OnlineTable<T extends GameTypes>(props: OnlineTableProps<T>): JSX.Element {
  const { id, answer, overview, look, Screen, link, linkTravels } = props;
  const [connection] = useState(() => new TableConnection(id, answer));
  useEffect(() => connection.open(), [connection]);
  useEffect(() => reportActivity(connection), [connection]);

  const { status, seats, players, screen } = connection.answer.value;
  useTurnAlert(players.some(({ yours, awaited, minded }) => yours && awaited && !minded));

  const { role, onRole } = useScreenChoice(connection.answer.value, props.screen);
  // The TV speaks for the room.
  useEffect(() => void (silenced.value = role === "hand"), [role]);
  useRematchOnTv(connection, role === "tv");

  const table = { connection, look, link, linkTravels, role, onRole };
  const extras = {
    status: status === "waiting" ? null : <PresenceBar {...table} />,
    overlay: (
      <>
        <TableNotice {...table} />
        {status !== "waiting" && <ReactionBubbles {...table} />}
      </>
    ),
  };
  return (
    <FrameExtras.Provider value={extras}>
      <ScreenRoleContext.Provider value={role}>
        <div class="contents" data-screen={role}>
          {status === "waiting" ? role === "tv" ? <TvLobby {...table} /> : <Lobby {...table} /> : (
            <Game
              connection={connection}
              Screen={Screen}
              menu={
                <>
                  {overview && (
                    <LinkButton href={overview} icon="lucide:layout-grid" class="shrink-0 px-0 lg:px-3">
                      <span class="max-lg:sr-only">{t("tablePage.allTables")}</span>
                    </LinkButton>
                  )}
                  {(role === "hand" || screen === "hand" && role === "whole" && seats.length > 0) && (
                    <BoardSwitch {...table} />
                  )}
                  {(!overview && role !== "tv" || seats.length > 0) && <ReactionsButton {...table} />}
                  <PeopleButton {...table} />
                </>
              }
            />
          )}
        </div>
      </ScreenRoleContext.Provider>
    </FrameExtras.Provider>
  );
}
