import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameId } from "../../lib/games.ts";
import type { RoomAnswer } from "../../lib/rooms/answer.ts";
import type { Animal } from "../../lib/players/animals.ts";
import type { RoomRequest } from "../../lib/rooms/requests.ts";
import type { SharedLink } from "../online/SharedLink.tsx";
import { t } from "../platform/messages.ts";
import { currentProfileId } from "../players/profiles.ts";
import { keepScreenAwake } from "../turns/wake_lock.ts";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { RoomConnection, type RoomProps } from "./connection.ts";
import { notePlace, profileInRoom, useRoomSticker } from "./device_places.ts";
import { JoinRoom } from "./JoinRoom.tsx";
import { forgetOldTypedNames } from "./lessons/class_list.ts";
import { ClassLesson } from "./lessons/ClassLesson.tsx";
import { LessonDialog } from "./lessons/LessonControls.tsx";
import { PupilLesson } from "./lessons/PupilLesson.tsx";
import { ROUND_LOOKS } from "./looks.ts";
import { ManageDialog } from "./ManageDialog.tsx";
import { unsentMovesIn } from "./move_sender.ts";
import { LookBackDialog } from "./projector/LookBackDialog.tsx";
import { Podium } from "./projector/Podium.tsx";
import { isInRound, NextSteps, type RoomDialog, Tools } from "./RoomControls.tsx";
import { RoomInvitation, RoomLobby } from "./RoomLobby.tsx";
import { TablesOverview } from "./RoomTables.tsx";
import type { ListedMaze } from "./round_look.ts";
import { FIRST_CHOICE, RoundDialog } from "./RoundDialog.tsx";
import { RoundScreen } from "./RoundScreen.tsx";
import { WhoIsPlaying } from "./WhoIsPlaying.tsx";

export interface RoomScreenProps extends SharedLink {
  id: string;
  answer: RoomAnswer;
  suggested: Animal;
  mazes: ListedMaze[];
  /** Whether the site has online tables. */
  tables: boolean;
}

function titleOf(answer: RoomAnswer): string {
  const { status, round, race, deal, lesson } = answer;
  if (status === "own-pace") return t(lesson!.deletedAt === null ? "lessonPage.running" : "lessonPage.pace.home");
  if (status === "tables") return t(`ui.game.${deal!.game as GameId}`);
  return isInRound(answer) ? t("roomPage.round.titled", { round, title: race!.title }) : t("site.classOrParty");
}

/** A lesson's screen has no space for a notice, so an outage takes the place of its title. */
function isCutOffInLesson({ answer, trouble }: RoomConnection): boolean {
  return trouble.value !== null && answer.value.status === "own-pace" && !answer.value.host;
}

function RoomNotice({ connection }: RoomProps): JSX.Element {
  const [trouble, refusal] = [connection.trouble.value, connection.refusal.value];
  const answer = connection.answer.value;
  const isInTitle = isCutOffInLesson(connection);
  const reconnecting = isInRound(answer) || isInTitle ? t("roomPage.reconnectingInRound") : t("roomPage.reconnecting");
  return (
    <div
      class={isInTitle ? "sr-only" : "pointer-events-none absolute inset-x-2 top-0 z-30 flex justify-center"}
      role="status"
    >
      {(trouble || refusal) && (
        <p class="flex items-center gap-2 rounded-2xl border-2 border-accent bg-card px-3 py-0.5 font-bold shadow-raised">
          {trouble ? reconnecting : refusal}
          {!trouble && (
            <IconButton
              icon="lucide:x"
              label={t("ui.dismiss")}
              class="pointer-events-auto"
              onClick={() => connection.refusal.value = null}
            />
          )}
        </p>
      )}
    </div>
  );
}

/** Once a round is over, tells a player whose link was down what counted. */
function explainLateMoves(connection: RoomConnection): void {
  const answer = connection.answer.peek();
  const save = unsentMovesIn(connection);
  if (isInRound(answer) && save.read()?.round === answer.round) return;
  const late = save.take();
  if (!late?.wasCutOff) return;
  const own = late.round === answer.round ? answer.players.find(({ player }) => player === answer.you) : undefined;
  const counted = own?.moves ?? late.from;
  const made = late.from + late.moves.length;
  if (counted < made) connection.refusal.value = t("roomPage.round.lateMoves", { round: late.round, counted, made });
}

/** Getting through is a win, in any place. The sticker is kept under the round's name, so a reload earns no other. */
function useFinishSticker(connection: RoomConnection): void {
  const { players, you, round, race } = connection.answer.value;
  const isThrough = players.some(({ player, place }) => player === you && place !== null);
  useRoomSticker(connection, isThrough ? ROUND_LOOKS[race!.game].belongsTo : null, `${round}`);
}

function Out({ connection }: RoomProps): JSX.Element {
  const trouble = connection.trouble.value;
  const wasRemoved = trouble?.status !== 404;
  const hasMoved = (trouble?.body as { code?: string } | undefined)?.code === "room.notAMember";
  return (
    <GameFrame online title={t("site.classOrParty")} class="bg-rain p-3">
      <div role="alert" class="card mx-auto mt-[10dvh] flex max-w-sm flex-col gap-3 p-6 text-center">
        <h2 class="text-2xl">
          {hasMoved ? t("lessonPage.moved") : wasRemoved ? t("roomPage.out.removed") : t("roomPage.out.closed")}
        </h2>
        {wasRemoved && (
          <LinkButton href={hasMoved ? "/join" : `/r/${connection.id}`}>{t("roomPage.out.joinAgain")}</LinkButton>
        )}
        <LinkButton kind="primary" href="/">{t("ui.backToGames")}</LinkButton>
      </div>
    </GameFrame>
  );
}

/** A room's page, for its host or a player. */
export function RoomScreen({ id, answer: first, suggested, mazes, tables, ...link }: RoomScreenProps): JSX.Element {
  const [connection] = useState(() => new RoomConnection(id, first));
  const [dialog, show] = useState<RoomDialog | null>(null);
  const [choice, setChoice] = useState(FIRST_CHOICE);
  const answer = connection.answer.value;
  const { status, round, host, leads, you, deal, race, madeUpNames } = answer;
  const isAnothersPlace = !host && profileInRoom(connection)?.id !== currentProfileId.value;
  const ownTable = status === "tables" && !host && !isAnothersPlace ? deal!.tables[0]?.id : undefined;
  useEffect(() => connection.open(), []);
  useEffect(() => forgetOldTypedNames(first.now), []);
  useEffect(() => notePlace(connection), []);
  useFinishSticker(connection);
  // The host's screen is on the projector, where nobody touches it.
  useEffect(() => keepScreenAwake({ untouched: host }), []);
  // What was said of one round must not lie over its podium, or the next one's board.
  useEffect(() => void (connection.refusal.value = null), [round, isInRound(answer)]);
  useEffect(() => explainLateMoves(connection), [round, isInRound(answer)]);
  useEffect(() => void (ownTable && location.replace(`/t/${ownTable}`)), [ownTable]);
  // A question about one round must not be answered for the next.
  useEffect(() => show((shown) => shown === "end" || shown === "round" || shown === "look-back" ? null : shown), [
    round,
    isInRound(answer),
    leads,
  ]);
  useEffect(() => show((shown) => shown === "lesson" ? null : shown), [status === "tables"]);
  if (connection.isOut || !host && you === null) return <Out connection={connection} />;

  const props = { connection, onClose: () => show(null) };
  const askAndClose = (request: RoomRequest): void => {
    show(null);
    connection.request(request);
  };
  return (
    <div data-game={status === "tables" ? deal!.game : race && ROUND_LOOKS[race.game].belongsTo}>
      <GameFrame
        online
        title={isCutOffInLesson(connection) ? t("roomPage.reconnectingInRound") : titleOf(answer)}
        tools={<Tools connection={connection} show={show} />}
        class={isInRound(answer) ? "" : "flex flex-col bg-rain"}
      >
        {isInRound(answer)
          ? <RoundScreen key={`${round} ${you}`} connection={connection} />
          : status === "own-pace" && !host
          ? <PupilLesson key={`${answer.lesson!.number} ${you}`} connection={connection} />
          : (
            <>
              <div class="min-h-0 flex-1 overflow-y-auto p-3 -outline-offset-4" tabIndex={0}>
                {status === "waiting" && <RoomLobby connection={connection} {...link} />}
                {status === "over" && <Podium key={round} answer={answer} />}
                {status === "own-pace" && <ClassLesson connection={connection} {...link} />}
                {status === "tables" && <TablesOverview connection={connection} />}
              </div>
              {leads && <NextSteps connection={connection} show={show} tables={tables} />}
            </>
          )}
        <RoomNotice connection={connection} />
      </GameFrame>
      {isAnothersPlace && <WhoIsPlaying connection={connection} />}
      {dialog === "round" && (
        <RoundDialog
          {...props}
          mazes={mazes}
          choice={choice}
          change={(changes) => setChoice({ ...choice, ...changes })}
        />
      )}
      {dialog === "look-back" && <LookBackDialog {...props} />}
      {dialog === "lesson" && <LessonDialog {...props} tables={tables} onOtherRound={() => show("round")} />}
      {dialog === "manage" && <ManageDialog {...props} />}
      {dialog === "invite" && (
        <Dialog title={t("roomPage.invite.title")} wide onClose={props.onClose}>
          <RoomInvitation connection={connection} {...link} />
        </Dialog>
      )}
      {dialog === "join" && (
        <Dialog title={t("roomPage.join.asHost")} onClose={props.onClose}>
          <JoinRoom id={id} madeUpNames={madeUpNames} suggested={suggested} onJoined={props.onClose} />
        </Dialog>
      )}
      {dialog === "end" && (
        <Confirm
          title={t("roomPage.lead.endQuestion")}
          confirmLabel={t("roomPage.lead.end")}
          onConfirm={() => askAndClose({ type: "end" })}
          onCancel={props.onClose}
        >
          <p>{t("roomPage.lead.endWarning")}</p>
          {/* A phone's bar has no space for this. */}
          <Button
            icon="lucide:timer"
            class="mt-3 sm:hidden"
            onClick={() => askAndClose({ type: "set-limit", seconds: 60 })}
          >
            {t("roomPage.lead.endSoon")}
          </Button>
        </Confirm>
      )}
    </div>
  );
}
