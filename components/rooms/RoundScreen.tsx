import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clockTime } from "../../lib/maze/bests.ts";
import type { BoardAnswer, RoomPlayer } from "../../lib/rooms/answer.ts";
import { fieldOf } from "../../lib/rooms/field.ts";
import { THROUGH } from "../../lib/rooms/referee.ts";
import { pick } from "../../lib/random/mod.ts";
import { HELP_EVERY_MS } from "../../lib/rooms/rounds.ts";
import { isTimeKnown, useSecondsUntil } from "../online/countdown.ts";
import { callApi } from "../platform/api.ts";
import { rich, t } from "../platform/messages.ts";
import { pause } from "../platform/motion.ts";
import { Button } from "../ui/Button.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { ROUND_LOOKS } from "./looks.ts";
import { MoveSender } from "./move_sender.ts";
import { Countdown } from "./projector/Countdown.tsx";
import { Disguise, RaceShow } from "./projector/RaceShow.tsx";

const RETRY_MS = 1000;
const HELP_SHOWN_MS = 3500;

export function TimeLeft({ connection }: RoomProps): JSX.Element | null {
  const { startsAt, endsAt } = connection.answer.value.race!;
  const seconds = useSecondsUntil(connection, endsAt);
  if (endsAt === null || !isTimeKnown(connection)) return null;
  return (
    <p
      role="timer"
      class={`px-2 font-display text-xl font-semibold tabular-nums big:text-4xl ${seconds <= 10 ? "text-bad" : ""}`}
    >
      {clockTime(Math.min(seconds * 1000, endsAt - startsAt!))}
    </p>
  );
}

interface OwnRun extends BoardAnswer {
  sender: MoveSender;
  /** Tells one loading from the next. */
  key: number;
}

/** The player's board, loaded again whenever the server turns out to have other moves than this page. */
function useOwnRun(connection: RoomConnection, storedMoves: number): OwnRun | null {
  const [key, setKey] = useState(0);
  const [loaded, setLoaded] = useState<OwnRun | null>(null);
  const reload = (): void => setKey(key + 1);
  useLayoutEffect(() => {
    let [wanted, sender]: [boolean, MoveSender?] = [true];
    const load = async (): Promise<void> => {
      const answer = await callApi<BoardAnswer>(`${connection.path}/board`);
      if (!wanted) return;
      if (!answer.ok) return pause(RETRY_MS).then(load);
      sender = new MoveSender(connection, answer.value, reload);
      setLoaded({ ...answer.value, run: sender.run, sender, key });
    };
    load();
    return () => {
      wanted = false;
      sender?.stop();
    };
  }, [key]);
  const current = loaded?.key === key ? loaded : null;
  useLayoutEffect(() => void (current && storedMoves > current.sender.movesMade && reload()), [storedMoves, current]);
  return current;
}

/** With more rivals than this, one track would be a blur. A class has the projector. */
const MOST_RIVALS_SHOWN = 5;

/** Rivals are in disguise. The player's own progress is left out, since it would tell them which turns are right. */
function Rivals({ connection }: RoomProps): JSX.Element {
  const answer = connection.answer.value;
  const { players, you, help } = answer;
  const { arrived, isClosing } = fieldOf(players);
  const rivals = players.filter(({ player }) => player !== you);
  const helpSeconds = useSecondsUntil(connection, help && help.at + HELP_SHOWN_MS);
  const helper = helpSeconds > 0 && players.find(({ player }) => player === help!.from);
  return (
    <div class="flex h-8 shrink-0 items-center justify-center gap-2 px-3 text-sm font-bold [--glide:1s]" role="status">
      {helper
        ? (
          <>
            <AnimalPicture animal={helper.animal} class="size-7" />
            <span class="truncate">
              {rich("roomPage.round.helped", { name: helper.name, who: (text) => <bdi>{text}</bdi> })}
            </span>
          </>
        )
        : isClosing
        ? t("roomPage.round.keepGoing")
        : rivals.length > MOST_RIVALS_SHOWN
        ? t("roomPage.round.countThrough", { through: arrived.length, count: players.length })
        : rivals.length > 0 && (
          <span class="room-track text-base">
            {rivals.map(({ player, progress, moves }) => (
              <span
                key={player}
                class="room-runner"
                style={{ "--share": progress / THROUGH }}
                data-hop={moves ? moves % 2 : undefined}
              >
                <Disguise answer={answer} />
              </span>
            ))}
          </span>
        )}
    </div>
  );
}

function OwnBoard({ connection, own, isMoving }: RoomProps & { own: RoomPlayer; isMoving: boolean }): JSX.Element {
  const loaded = useOwnRun(connection, own.moves);
  // Help from before the page loaded has been used, or every reload would be a hint.
  const latestHelp = connection.answer.value.help?.at;
  const [usedHelp] = useState(latestHelp);
  const helpedAt = latestHelp === usedHelp ? undefined : latestHelp;
  const { Board } = ROUND_LOOKS[connection.answer.value.race!.game];
  return (
    <div class="flex h-full flex-col">
      <Rivals connection={connection} />
      <div class="relative min-h-0 flex-1">
        {loaded && <Board {...loaded} isMoving={isMoving} helpedAt={helpedAt} />}
      </div>
    </div>
  );
}

/** In a co-operative round, a player who is through can show another their next steps, without learning whom. */
function HelpButton({ connection }: RoomProps): JSX.Element {
  const [restsUntil, setRestsUntil] = useState(0);
  const restSeconds = useSecondsUntil(connection, restsUntil);
  const going = connection.answer.value.players.filter(({ place }) => place === null);
  const here = going.filter(({ connected }) => connected);
  const help = async (): Promise<void> => {
    setRestsUntil(connection.serverNow() + HELP_EVERY_MS);
    await connection.tryRequest({ type: "help", player: pick(Math.random, here.length > 0 ? here : going).player });
    setRestsUntil(connection.serverNow() + HELP_EVERY_MS);
  };
  return (
    <Button kind="primary" icon="lucide:lightbulb" disabled={restSeconds > 0 || going.length === 0} onClick={help}>
      {t("roomPage.round.helpFriend")}
    </Button>
  );
}

/** For the projector, and for a player who is through. */
function Watching({ connection, own, isMoving }: RoomProps & { own?: RoomPlayer; isMoving: boolean }): JSX.Element {
  return (
    <div class="flex h-full flex-col gap-2 px-2 pb-2">
      {own && (
        <div class="flex flex-wrap items-center justify-center gap-x-4 gap-y-1">
          <h2 class="text-3xl text-accent-ink">{t("roomPage.round.ownThrough")}</h2>
          {connection.answer.value.race!.together && <HelpButton connection={connection} />}
        </div>
      )}
      <div class="min-h-0 flex-1">
        <RaceShow connection={connection} isMoving={isMoving} />
      </div>
    </div>
  );
}

/** One round, from its countdown to its end. */
export function RoundScreen({ connection }: RoomProps): JSX.Element {
  const { players, you, race } = connection.answer.value;
  const own = players.find(({ player }) => player === you);
  const seconds = useSecondsUntil(connection, race!.startsAt);
  const isMoving = race!.startsAt !== null && seconds === 0;
  return (
    <>
      {own?.place === null
        ? <OwnBoard connection={connection} own={own} isMoving={isMoving} />
        : <Watching connection={connection} own={own} isMoving={isMoving} />}
      <Countdown connection={connection} seconds={seconds} isMoving={isMoving} hasBoard={own?.place === null} />
    </>
  );
}
