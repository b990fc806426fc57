// Dealing a room out to tables, and keeping an eye on them.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../lib/games.ts";
import { PRESETS } from "../../lib/monopoly/options.ts";
import type { RoomPlayer } from "../../lib/rooms/answer.ts";
import type { TableAnswer } from "../../lib/tables/answer.ts";
import { callApi } from "../platform/api.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import { Picture, type PictureName } from "../ui/Picture.tsx";
import { AnimalPicture } from "../players/AnimalPicture.tsx";
import type { RoomProps } from "./connection.ts";
import { PlayerName } from "./PlayerName.tsx";

interface TableChoice {
  id: "candyland" | "junior" | "monopoly";
  picture: PictureName;
  game: GameId;
  options?: object;
}

const TABLE_CHOICES: TableChoice[] = [
  { id: "candyland", picture: "emoji:lollipop", game: "candyland" },
  { id: "junior", picture: "emoji:balloon", game: "monopoly", options: PRESETS.junior },
  { id: "monopoly", picture: "emoji:top-hat", game: "monopoly", options: { ...PRESETS.quick, minuteLimit: 30 } },
];

/** One tap deals everyone out, unless that would end games that were left. */
export function DealButtons({ connection, disabled }: RoomProps & { disabled: boolean }): JSX.Element {
  const { deal } = connection.answer.value;
  const [asked, ask] = useState<TableChoice | null>(null);
  const dealOut = (choice: TableChoice): void => {
    ask(null);
    connection.deal(choice);
  };
  return (
    <>
      {deal && (
        <Button
          icon="lucide:dices"
          class="px-3 max-sm:flex-1"
          onClick={() => connection.request({ type: "back-to-tables" })}
        >
          {t("roomPage.tables.back")}
        </Button>
      )}
      <div role="group" aria-label={t("roomPage.tables.dealOut")} class="flex gap-2 max-sm:order-first max-sm:w-full">
        {TABLE_CHOICES.map((choice) => (
          <Button
            key={choice.id}
            class="gap-1 px-2 py-1 max-sm:flex-1 big:gap-2 big:px-3"
            disabled={disabled}
            onClick={() => deal ? ask(choice) : dealOut(choice)}
          >
            <Picture name={choice.picture} class="size-6 max-sm:hidden big:size-8" />
            <span class="text-sm leading-tight big:text-lg/tight">
              {t(`roomPage.tables.game.${choice.id}`)}
              <span class="block text-xs text-soft big:text-sm/tight">{t(`roomPage.tables.length.${choice.id}`)}</span>
            </span>
          </Button>
        ))}
      </div>
      {asked && (
        <Confirm
          title={t("roomPage.tables.dealQuestion")}
          confirmLabel={t("roomPage.tables.deal")}
          onConfirm={() => dealOut(asked)}
          onCancel={() => ask(null)}
        >
          {t("roomPage.tables.dealWarning")}
        </Confirm>
      )}
    </>
  );
}

/** Polled, since a browser allows too few connections to hold a stream for each table. */
const POLL_MS = 2500;

/** The table, or the rematch that has taken its place. */
function useLatestTable(firstId: string): [id: string, answer: TableAnswer | null] {
  const [id, setId] = useState(firstId);
  const [answer, setAnswer] = useState<TableAnswer | null>(null);
  useEffect(() => {
    const poll = async (): Promise<void> => {
      const answer = await callApi<TableAnswer>(`/tables/${id}`);
      if (answer.ok && answer.value.rematch) setId(answer.value.rematch);
      else if (answer.ok) setAnswer(answer.value);
    };
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [id]);
  return [id, answer];
}

function TableCard(props: { number: number; id: string; members: RoomPlayer[] }): JSX.Element {
  const [id, answer] = useLatestTable(props.id);
  const isYours = answer !== null && answer.seats.length > 0;
  return (
    <li class="min-w-0">
      <a href={`/t/${id}`} class="card block h-full p-3 hover:shadow-raised">
        <h3 class="flex items-baseline justify-between gap-2 text-xl">
          {t("roomPage.tables.number", { number: props.number })}
          <span class="text-sm text-accent-ink">
            {answer?.status === "over"
              ? t("roomPage.tables.finished")
              : isYours
              ? t("roomPage.tables.goPlay")
              : t("roomPage.tables.watch")}
          </span>
        </h3>
        <ul>
          {answer?.players.map(({ seat, name, awaited, connected }) => {
            const member = props.members.find((member) => member.name === name);
            return (
              <li
                key={seat}
                class={`flex items-center gap-2 rounded-xl px-1 py-0.5 ${awaited ? "bg-accent-tint" : ""}`}
              >
                {member
                  ? <AnimalPicture animal={member.animal} class="size-7" />
                  : <Picture name="emoji:robot" class="size-7" />}
                <span class="flex min-w-0 flex-1 text-lg">
                  <PlayerName name={name} />
                </span>
                <span class="text-sm font-bold text-soft">
                  {answer.outcome?.winners.includes(seat)
                    ? t("roomPage.tables.won")
                    : !connected
                    ? t("roomPage.tables.away")
                    : awaited
                    ? t("roomPage.tables.toPlay")
                    : ""}
                </span>
              </li>
            );
          })}
        </ul>
      </a>
    </li>
  );
}

/** The host sees every table. A player sees this only if they came too late to have one. */
export function TablesOverview({ connection }: RoomProps): JSX.Element {
  const { players, host, deal } = connection.answer.value;
  const { tables } = deal!;
  if (!host) {
    const sentence = tables.length > 0 ? t("roomPage.tables.leaving") : t("roomPage.tables.tooLate");
    return <p class="card mx-auto mt-[10dvh] max-w-md p-6 text-center font-display text-2xl">{sentence}</p>;
  }
  const late = players.filter(({ player, connected }) =>
    connected && !tables.some(({ players }) => players.includes(player))
  );
  return (
    <>
      {late.length > 0 && (
        <p class="card sticky top-0 z-10 mb-3 flex flex-wrap items-center gap-3 border-2 border-accent px-3 py-2 font-bold big:text-xl">
          {t("roomPage.tables.late", { names: late.map(({ name }) => name) })}
          <Button onClick={() => connection.deal(deal!)}>{t("roomPage.tables.seatLate")}</Button>
        </p>
      )}
      <ul aria-label={t("roomPage.tables.title")} class="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3">
        {tables.map(({ id }, index) => <TableCard key={id} id={id} number={index + 1} members={players} />)}
      </ul>
    </>
  );
}
