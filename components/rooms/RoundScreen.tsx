import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { clockTime } from "../../lib/maze/bests.ts";
import { type BoardAnswer, countThrough, type RoomPlayer } from "../../lib/rooms/answer.ts";
import { HELP_EVERY_MS } from "../../lib/rooms/rounds.ts";
import { isTimeKnown, useSecondsUntil } from "../online/countdown.ts";
import { callApi } from "../platform/api.ts";
import { rich, t } from "../platform/messages.ts";
import { pause } from "../platform/motion.ts";
import { playTones } from "../platform/sound.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomConnection, RoomProps } from "./connection.ts";
import { Lanes, Runner } from "./Lanes.tsx";
import { ROUND_LOOKS } from "./looks.ts";
import { MoveSender } from "./move_sender.ts";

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

/** Never the player's own progress, which would tell them which turns are right. */
function Rivals({ connection }: RoomProps): JSX.Element {
  const { players, you, help } = connection.answer.value;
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
              {rich("roomPage.race.helped", { name: helper.name, who: (text) => <bdi>{text}</bdi> })}
            </span>
          </>
        )
        : rivals.length > MOST_RIVALS_SHOWN
        ? t("roomPage.race.countThrough", { through: countThrough(players), count: players.length })
        : rivals.length > 0 && (
          <span class="room-track text-base">
            {rivals.map((rival) => <Runner key={rival.player} player={rival} />)}
          </span>
        )}
    </div>
  );
}

function Racing({ connection, own, isMoving }: RoomProps & { own: RoomPlayer; isMoving: boolean }): JSX.Element {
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

/** In a co-operative round, a player who is through can show another their next steps. */
function HelpOthers({ connection }: RoomProps): JSX.Element {
  const [restsUntil, setRestsUntil] = useState(0);
  const restSeconds = useSecondsUntil(connection, restsUntil);
  const friends = connection.answer.value.players.filter(({ place }) => place === null);
  const help = async (player: number): Promise<void> => {
    setRestsUntil(connection.serverNow() + HELP_EVERY_MS);
    await connection.tryRequest({ type: "help", player });
    setRestsUntil(connection.serverNow() + HELP_EVERY_MS);
  };
  return (
    <>
      <p class="text-center font-bold text-soft">{t("roomPage.race.tapFriend")}</p>
      <div class="mx-auto grid w-full max-w-4xl grid-cols-2 gap-2 sm:grid-cols-4">
        {friends.map(({ player, name, animal, connected }) => (
          <Button
            key={player}
            class="min-w-0 justify-start px-2"
            aria-label={t("roomPage.race.help", { name })}
            disabled={restSeconds > 0}
            onClick={() => help(player)}
          >
            <AnimalPicture animal={animal} away={!connected} class="size-9" />
            <bdi class="truncate">{name}</bdi>
          </Button>
        ))}
      </div>
    </>
  );
}

/** For the projector, and for a player who is through. */
function Watching({ connection, own }: RoomProps & { own: RoomPlayer | undefined }): JSX.Element {
  const { players, race } = connection.answer.value;
  const through = countThrough(players);
  return (
    <div class="flex h-full flex-col gap-2 overflow-y-auto px-3 pb-3" tabIndex={0}>
      {own && <h2 class="text-center text-3xl text-accent-ink">{t("roomPage.race.ownThrough")}</h2>}
      <p class="text-center font-display text-lg leading-none big:text-2xl" role="status">
        {t(race!.together ? "roomPage.race.countTogether" : "roomPage.race.countThrough", {
          through,
          count: players.length,
        })}
      </p>
      {own && race!.together ? <HelpOthers connection={connection} /> : <Lanes connection={connection} />}
    </div>
  );
}

function Waiting({ connection, seconds }: RoomProps & { seconds: number }): JSX.Element {
  const { race, host } = connection.answer.value;
  useEffect(() => void (host && seconds > 0 && playTones([{ hertz: 523, seconds: 0.15 }])), [seconds]);
  return (
    <div class="absolute inset-0 z-10 flex flex-col items-center justify-center gap-2 bg-paper/90 p-4 text-center">
      {seconds > 0
        ? (
          <p
            key={seconds}
            role="timer"
            class="room-arrival font-display text-[min(40dvh,14rem)] leading-none font-semibold text-accent-ink"
          >
            {seconds}
          </p>
        )
        : <Icon name="lucide:pause" class="size-28 text-accent-ink" />}
      <h2 class="text-2xl big:text-4xl">
        {seconds === 0
          ? t("roomPage.race.paused")
          : race!.together
          ? t("roomPage.race.goalTogether")
          : t(ROUND_LOOKS[race!.game].goal.words)}
      </h2>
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
        ? <Racing connection={connection} own={own} isMoving={isMoving} />
        : <Watching connection={connection} own={own} />}
      {!isMoving && <Waiting connection={connection} seconds={seconds} />}
    </>
  );
}
