// A race as the projector shows it. What may be shown of whom is settled by `fieldOf`.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MazeThemeName } from "../../../lib/maze/levels.ts";
import { seededRandom } from "../../../lib/random/mod.ts";
import type { RoomAnswer, RoomPlayer } from "../../../lib/rooms/answer.ts";
import { type Field, fieldOf } from "../../../lib/rooms/field.ts";
import { THROUGH } from "../../../lib/rooms/referee.ts";
import { ShapeIcon } from "../../maze/art/Shapes.tsx";
import { MAZE_THEMES } from "../../maze/art/themes.ts";
import { rich, t } from "../../platform/messages.ts";
import { playTones } from "../../platform/sound.ts";
import { AnimalPicture } from "../../players/AnimalPicture.tsx";
import { Picture } from "../../ui/Picture.tsx";
import type { RoomProps } from "../connection.ts";
import { ROUND_LOOKS } from "../looks.ts";
import { PlayerName } from "../PlayerName.tsx";
import { MEDALS } from "./Podium.tsx";
import { Bunting, Onlooker, Scene, sceneTheme } from "./Scene.tsx";
import { ARRIVAL_CHIME, OVERTAKING_WHISTLE, useRaceMusic } from "./sounds.ts";
import { RaceTrack, type TrackRunner } from "./RaceTrack.tsx";

/** The theme's traveller, as anyone looks on their own board. */
export function Disguise({ answer }: { answer: RoomAnswer }): JSX.Element {
  return <ShapeIcon shapes={MAZE_THEMES[sceneTheme(answer)].traveller} class="size-full" />;
}

const DISGUISE_COLOURS = ["#ff7aa8", "#4fc3f7", "#ffc53d"];
const SHORTEST_PARADE = 12;

/** Those who are through run a lap of honour, among the theme's figures. */
function paradeOf(answer: RoomAnswer, { arrived }: Field<RoomPlayer>): TrackRunner[] {
  return Array.from({ length: Math.max(SHORTEST_PARADE, arrived.length) }, (_, at) => (
    {
      key: `parade ${at}`,
      share: 0,
      figure: arrived[at]
        ? <AnimalPicture animal={arrived[at].animal} class="size-full" />
        : <Onlooker theme={sceneTheme(answer)} turn={at} class="size-full" />,
    }
  ));
}

function runnersOf(answer: RoomAnswer, { running, isDisguised }: Field<RoomPlayer>): TrackRunner[] {
  // Lanes in the order of joining would undo a disguise.
  const draw = (player: number): number => seededRandom(answer.round * 100 + player + Number(answer.code))();
  const shuffled = running.toSorted((a, b) => draw(a.racer.player) - draw(b.racer.player));
  return shuffled.map(({ racer, progress, isNamed }, at) => ({
    key: racer.player,
    share: progress / THROUGH,
    moves: racer.moves,
    name: isNamed ? racer.name : undefined,
    ...isDisguised
      ? { figure: <Disguise answer={answer} />, colour: DISGUISE_COLOURS[at % DISGUISE_COLOURS.length] }
      : { figure: <AnimalPicture animal={racer.animal} away={!racer.connected} class="size-full" /> },
  }));
}

/** Whoever is ahead of all the others, until someone is through. */
function leaderOf({ running, arrived }: Field<RoomPlayer>): RoomPlayer | undefined {
  const [first, second] = running.toSorted((a, b) => b.progress - a.progress);
  return arrived.length === 0 && second && first.progress > second.progress ? first.racer : undefined;
}

interface News {
  kind: "leads" | "arrived";
  racer: RoomPlayer;
}

const NEWS_MS = 3000;

/** The latest arrival or change of lead, for a few seconds. */
function useNews(field: Field<RoomPlayer>, { host, race }: RoomAnswer): News | null {
  const [news, setNews] = useState<News | null>(null);
  const [leader, latest] = [race!.together ? undefined : leaderOf(field), field.arrived.at(-1)];
  const told = useRef({ leads: leader?.player, arrived: latest?.player });
  const tell = (kind: News["kind"], racer: RoomPlayer | undefined): void => {
    if (!racer || racer.player === told.current[kind]) return;
    told.current[kind] = racer.player;
    setNews({ kind, racer });
    if (host) playTones(kind === "leads" ? OVERTAKING_WHISTLE : ARRIVAL_CHIME);
  };
  useEffect(() => tell("leads", leader), [leader?.player]);
  useEffect(() => tell("arrived", latest), [latest?.player]);
  useEffect(() => {
    const timer = setTimeout(() => setNews(null), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

function newsText({ kind, racer: { name } }: News, { isDisguised }: Field<RoomPlayer>): JSX.Element {
  if (kind === "leads" && isDisguised) return <>{t("roomPage.race.newLeader")}</>;
  return <>{rich(`roomPage.race.${kind}`, { name, who: (text) => <bdi>{text}</bdi> })}</>;
}

/** The count stops as the race closes, or it would come to "all but one". */
function standingText({ race, players }: RoomAnswer, field: Field<RoomPlayer>): string {
  if (field.isClosing) return t("roomPage.race.cheer");
  const counts = { through: field.arrived.length, count: players.length };
  if (race!.together) return t("roomPage.round.countTogether", counts);
  if (counts.through > 0) return t("roomPage.round.countThrough", counts);
  return t(
    field.isDisguised && field.running.length > 1 ? "roomPage.race.disguised" : ROUND_LOOKS[race!.game].goal.words,
  );
}

const STAND_PLACES = 12;
/** Two rows of the latest arrivals. More would squeeze the course. */
const MOST_STANDING = 16;

/** The first three stand with their names. Onlookers give up their places as the others arrive. */
function Stand(
  { arrived, theme, together }: { arrived: RoomPlayer[]; theme: MazeThemeName; together: boolean },
): JSX.Element {
  const medallists = together ? [] : arrived.slice(0, MEDALS.length);
  const others = arrived.slice(medallists.length).slice(-MOST_STANDING);
  const onlookers = Math.max(0, STAND_PLACES - 2 * medallists.length - others.length);
  return (
    <div class="room-stand">
      <div
        class="flex min-w-0 flex-1 items-end justify-around"
        data-crowded={others.length > STAND_PLACES / 2 || undefined}
      >
        {Array.from({ length: onlookers }, (_, at) => <Onlooker key={-at} theme={theme} turn={at + 1} />)}
        {others.map(({ player, animal }) => (
          <span key={player} class="room-cheering" style={{ "--turn": player }}>
            <AnimalPicture animal={animal} class="room-arrival size-full" />
          </span>
        ))}
      </div>
      <ol aria-label={t("roomPage.race.through")} class="flex justify-center gap-[0.4em]">
        {medallists.map(({ player, animal, name }, at) => (
          <li
            key={player}
            class="room-arrival room-sign flex max-w-[10.5em] min-w-0 items-center gap-[0.2em] p-[0.3em]"
          >
            <Picture name={MEDALS[at].picture} alt={t(MEDALS[at].name)} class="size-[1.6em]" />
            <AnimalPicture animal={animal} class="size-[2.4em] max-sm:hidden" />
            <PlayerName name={name} class="pe-[0.3em]" />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function RaceShow({ connection, isMoving }: RoomProps & { isMoving: boolean }): JSX.Element {
  const answer = connection.answer.value;
  const [field, theme, race] = [fieldOf(answer.players), sceneTheme(answer), answer.race!];
  const news = useNews(field, answer);
  useRaceMusic(answer.host && isMoving);
  const goal = race.theme
    ? <ShapeIcon shapes={MAZE_THEMES[theme].goal} class="size-full" />
    : <Picture name={ROUND_LOOKS[race.game].goal.picture} class="size-full" />;
  return (
    <Scene theme={theme} class="px-[0.5em] pb-[0.3em]">
      <Bunting />
      <p class="room-headline" role="status">
        <span
          key={news ? `${news.kind} ${news.racer.player}` : ""}
          class="room-sign room-arrival"
          data-news={news?.kind}
        >
          {news ? newsText(news, field) : standingText(answer, field)}
        </span>
      </p>
      <Stand arrived={field.arrived} theme={theme} together={race.together} />
      <RaceTrack
        theme={theme}
        goal={goal}
        fieldSize={answer.players.length}
        isParade={field.isClosing}
        runners={(field.isClosing ? paradeOf : runnersOf)(answer, field)}
      />
    </Scene>
  );
}
