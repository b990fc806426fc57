// The buttons that run a room: in the bar, and between rounds.
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { RoomAnswer } from "../../lib/rooms/answer.ts";
import { spacedCode } from "../online/SharedLink.tsx";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { MuteButton } from "../ui/GameFrame.tsx";
import type { RoomProps } from "./connection.ts";
import { GridButton, hasNextTask, NextTaskButton } from "./lessons/LessonControls.tsx";
import { ROUND_LOOKS } from "./looks.ts";
import { DealButtons } from "./RoomTables.tsx";
import { TimeLeft } from "./RoundScreen.tsx";

export type RoomDialog = "round" | "manage" | "invite" | "join" | "end" | "look-back" | "lesson";
type ControlsProps = RoomProps & { show(dialog: RoomDialog): void };

export function isInRound({ status }: RoomAnswer): boolean {
  return status === "playing" || status === "paused";
}

/** Words on a projector, and only icons on a phone. */
const WORDS = "max-lg:sr-only";
const TOOL = "shrink-0 px-0 lg:px-3";

function RoundTools({ connection, show }: ControlsProps): JSX.Element {
  const isPaused = connection.answer.value.status === "paused";
  return (
    <>
      <Button
        kind="quiet"
        icon="lucide:timer"
        class={`${TOOL} max-sm:hidden`}
        onClick={() => connection.request({ type: "set-limit", seconds: 60 })}
      >
        <span class={WORDS}>{t("roomPage.lead.endSoon")}</span>
      </Button>
      <Button
        kind={isPaused ? "primary" : "quiet"}
        icon={isPaused ? "lucide:play" : "lucide:pause"}
        class={TOOL}
        onClick={() => connection.request({ type: isPaused ? "resume" : "pause" })}
      >
        <span class={WORDS}>{isPaused ? t("roomPage.lead.resume") : t("roomPage.lead.pause")}</span>
      </Button>
      <Button kind="quiet" icon="lucide:square" class={TOOL} onClick={() => show("end")}>
        <span class={WORDS}>{t("roomPage.lead.end")}</span>
      </Button>
    </>
  );
}

export function Tools({ connection, show }: ControlsProps): JSX.Element {
  const answer = connection.answer.value;
  const { host, leads, status, code, locked } = answer;
  const narrow = isInRound(answer) ? "max-sm:hidden" : "";
  return (
    <>
      {isInRound(answer) && <TimeLeft connection={connection} />}
      {host && status !== "waiting" && status !== "own-pace" && !locked && (
        <Button
          kind="quiet"
          icon="lucide:qr-code"
          class={`shrink-0 px-2 lg:text-xl ${narrow}`}
          onClick={() => show("invite")}
        >
          <span class="sr-only">{t("roomPage.invite.show")}</span>
          <span dir="ltr" class="max-sm:sr-only">{spacedCode(code)}</span>
        </Button>
      )}
      {leads && isInRound(answer) && <RoundTools connection={connection} show={show} />}
      {host && (
        <Button
          kind="quiet"
          icon="lucide:users"
          class={TOOL}
          disabled={!IS_BROWSER}
          onClick={() => show("manage")}
        >
          <span class={WORDS}>{t("roomPage.players")}</span>
        </Button>
      )}
      <MuteButton />
    </>
  );
}

/** Between rounds, for whoever leads. */
export function NextSteps({ connection, show, tables }: ControlsProps & { tables: boolean }): JSX.Element {
  const { host, you, players, status, race } = connection.answer.value;
  const isEmpty = !IS_BROWSER || players.length === 0;
  const isMidLesson = hasNextTask(connection.answer.value);
  const lessons = host && (
    <Button
      icon="lucide:graduation-cap"
      class="px-3 max-sm:flex-1"
      disabled={!IS_BROWSER}
      onClick={() => show("lesson")}
    >
      {t("lessonPage.title")}
    </Button>
  );
  return (
    <div class="flex shrink-0 flex-wrap items-center justify-center gap-2 px-3 pt-1 pb-3 max-sm:[&>.button-plain>svg]:hidden big:gap-4 big:text-xl">
      {!host && <p class="w-full text-center text-base font-bold">{t("roomPage.lead.standingIn")}</p>}
      {status === "tables"
        ? (
          <Button
            kind="primary"
            large
            icon="lucide:bell"
            onClick={() => connection.request({ type: "call-back" })}
          >
            {t("roomPage.tables.callBack")}
          </Button>
        )
        : status === "own-pace"
        ? (
          <>
            {lessons}
            <GridButton connection={connection} />
          </>
        )
        : (
          <>
            {you === null && (
              <Button
                icon="lucide:user-plus"
                class="px-3 max-sm:flex-1"
                disabled={!IS_BROWSER}
                onClick={() => show("join")}
              >
                {t("roomPage.lead.playToo")}
              </Button>
            )}
            {host && status === "over" && ROUND_LOOKS[race!.game].LookBack && (
              <Button
                icon="lucide:route"
                class="px-3 max-sm:flex-1"
                disabled={!IS_BROWSER}
                onClick={() => show("look-back")}
              >
                {t("roomPage.lookBack.title")}
              </Button>
            )}
            {lessons}
            {host && tables && !isMidLesson && <DealButtons connection={connection} disabled={isEmpty} />}
            {isMidLesson ? <NextTaskButton connection={connection} /> : (
              <Button
                kind="primary"
                large
                icon="lucide:flag"
                class="max-sm:w-full"
                disabled={isEmpty}
                onClick={() => show("round")}
              >
                {status === "waiting" ? t("roomPage.lead.firstRound") : t("roomPage.lead.nextRound")}
              </Button>
            )}
          </>
        )}
    </div>
  );
}
