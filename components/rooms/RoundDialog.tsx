import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundBody } from "../../lib/rooms/round_body.ts";
import type { RoundGame } from "../../lib/rooms/round_types.ts";
import { RefusalText } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type Choice, Choices, Switch } from "../ui/Fields.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { RoomProps } from "./connection.ts";
import { ROUND_LOOKS } from "./looks.ts";
import { CHOICE_ROW, type ChooserProps, type ListedMaze, type RoundChooser } from "./round_look.ts";

const CHOOSERS = Object.entries(ROUND_LOOKS).flatMap(([game, { choosers }]) =>
  choosers.map((chooser) => ({ ...chooser, game: game as RoundGame }))
);

/** It outlives the dialog, so that the next round starts from the last one's choices. */
export interface RoundChoice {
  /** Which of the choosers is open. */
  chooser: number;
  byGame: Partial<Record<RoundGame, object>>;
  together: boolean;
  /** 0 for no limit. */
  minutes: number | "gentle";
}

export const FIRST_CHOICE: RoundChoice = { chooser: 0, byGame: {}, together: false, minutes: "gentle" };

function chooserChoice({ name, picture }: RoundChooser<object>, value: number): Choice<number> {
  const label = (
    <span class="flex items-center gap-2 leading-tight">
      <Picture name={picture} class="size-8 max-sm:hidden" />
      {t(name)}
    </span>
  );
  return { value, label };
}

function limitChoice(minutes: RoundChoice["minutes"]): Choice<RoundChoice["minutes"]> {
  if (minutes === "gentle") return { value: minutes, label: t("roomPage.round.gentle") };
  return { value: minutes, label: minutes ? t("ui.minutes", { minutes }) : t("roomPage.round.noLimit") };
}

const MINUTES = ["gentle", 0, 1, 2, 5] as const;

function chosenFor(game: RoundGame, { byGame }: RoundChoice): object {
  return byGame[game] ?? ROUND_LOOKS[game].firstChoice;
}

export function chosenBody(choice: RoundChoice, mazes: ListedMaze[]): RoundBody {
  const { game, bodyOf } = CHOOSERS[choice.chooser];
  return { game, ...bodyOf(chosenFor(game, choice), mazes) };
}

/** Asks what to play, for a round or for a lesson's task. */
export function RoundFields({ choice, change, mazes }: ChooserProps<RoundChoice>): JSX.Element {
  const { game, Fields } = CHOOSERS[choice.chooser];
  const chosen = chosenFor(game, choice);
  return (
    <>
      <Choices
        legend={t("roomPage.round.game")}
        hideLegend
        class="grid grid-cols-2 gap-1 *:px-1 sm:flex"
        choices={CHOOSERS.map(chooserChoice)}
        value={choice.chooser}
        onChange={(chooser) => change({ chooser })}
      />
      <Fields
        choice={chosen}
        change={(changes) => change({ byGame: { ...choice.byGame, [game]: { ...chosen, ...changes } } })}
        mazes={mazes}
      />
    </>
  );
}

type RoundDialogProps = RoomProps & ChooserProps<RoundChoice> & { onClose(): void };

export function RoundDialog({ connection, choice, change, mazes, onClose }: RoundDialogProps): JSX.Element {
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // It was about the round as it was then chosen.
  useLayoutEffect(() => setRefusal(null), [choice]);
  const start = async (): Promise<void> => {
    setSending(true);
    const { together, minutes } = choice;
    // All together, the room waits for everyone.
    const options = {
      together,
      ...minutes === "gentle" ? { gentleEnd: !together } : { limitSeconds: minutes * 60 || null },
    };
    const refusal = await connection.startRound({ ...chosenBody(choice, mazes), ...options });
    if (refusal === null) return onClose();
    setSending(false);
    setRefusal(refusal);
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      <div class="flex w-full items-center justify-between gap-4">
        <div class="max-sm:[&_.text-sm]:sr-only short:[&_.text-sm]:sr-only">
          <Switch
            label={t("roomPage.round.together")}
            hint={choice.together ? t("roomPage.round.togetherHint") : undefined}
            checked={choice.together}
            onChange={(together) => change({ together })}
          />
        </div>
        <Button kind="primary" icon="lucide:play" class="shrink-0" autofocus disabled={sending} onClick={start}>
          {t("roomPage.round.start")}
        </Button>
      </div>
    </>
  );
  return (
    <Dialog
      title={t("roomPage.round.number", { round: connection.answer.value.round + 1 })}
      wide
      onClose={onClose}
      actions={actions}
    >
      <div class="space-y-3">
        <RoundFields choice={choice} change={change} mazes={mazes} />
        <div class="grid items-end gap-x-3 gap-y-1 sm:grid-cols-[3fr_2fr]">
          <Choices
            legend={t("roomPage.round.limit")}
            class={CHOICE_ROW}
            choices={MINUTES.map(limitChoice)}
            value={choice.minutes}
            onChange={(minutes) => change({ minutes })}
          />
          {choice.minutes === "gentle" && !choice.together && (
            <p class="text-sm leading-tight text-soft">{t("roomPage.round.gentleHint")}</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
