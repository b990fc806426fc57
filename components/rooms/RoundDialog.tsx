import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoundGame } from "../../lib/rooms/round_types.ts";
import { RefusalText } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type Choice, Choices, Switch } from "../ui/Fields.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { RoomProps } from "./connection.ts";
import { ROUND_LOOKS } from "./looks.ts";
import { CHOICE_ROW, type ChooserProps, type RoundChooser } from "./round_look.ts";

const CHOOSERS = Object.entries(ROUND_LOOKS).flatMap(([game, { choosers }]) =>
  choosers.map((chooser) => ({ ...chooser, game: game as RoundGame }))
);

/** It outlives the dialog, so that the next round starts from the last one's choices. */
export interface RoundChoice {
  /** Which of the choosers is open. */
  chooser: number;
  byGame: Partial<Record<RoundGame, object>>;
  together: boolean;
  minutes: number;
}

export const FIRST_CHOICE: RoundChoice = { chooser: 0, byGame: {}, together: false, minutes: 0 };

function chooserChoice({ name, picture }: RoundChooser<object>, value: number): Choice<number> {
  const label = (
    <span class="flex items-center gap-2 leading-tight">
      <Picture name={picture} class="size-8 max-sm:hidden" />
      {t(name)}
    </span>
  );
  return { value, label };
}

function limitChoice(minutes: number): Choice<number> {
  return { value: minutes, label: minutes ? t("ui.minutes", { minutes }) : t("roomPage.round.noLimit") };
}

const MINUTES = [0, 1, 2, 5];

type RoundDialogProps = RoomProps & ChooserProps<RoundChoice> & { onClose(): void };

export function RoundDialog({ connection, choice, change, mazes, onClose }: RoundDialogProps): JSX.Element {
  const { game, Fields, bodyOf } = CHOOSERS[choice.chooser];
  const chosen = choice.byGame[game] ?? ROUND_LOOKS[game].firstChoice;
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  // It was about the round as it was then chosen.
  useLayoutEffect(() => setRefusal(null), [choice]);
  const start = async (): Promise<void> => {
    setSending(true);
    const options = { together: choice.together, limitSeconds: choice.minutes * 60 || null };
    const refusal = await connection.startRound({ game, ...bodyOf(chosen, mazes), ...options });
    if (refusal === null) return onClose();
    setSending(false);
    setRefusal(refusal);
  };
  const actions = (
    <>
      <RefusalText reason={refusal} />
      <Button kind="primary" icon="lucide:play" autofocus disabled={sending} onClick={start}>
        {t("roomPage.round.start")}
      </Button>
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
        <Choices
          legend={t("roomPage.round.game")}
          hideLegend
          class="flex gap-1 *:px-1"
          choices={CHOOSERS.map(chooserChoice)}
          value={choice.chooser}
          onChange={(chooser) => change({ chooser })}
        />
        <Fields
          choice={chosen}
          change={(changes) => change({ byGame: { ...choice.byGame, [game]: { ...chosen, ...changes } } })}
          mazes={mazes}
        />
        <div class="grid items-end gap-3 sm:grid-cols-2">
          <Choices
            legend={t("roomPage.round.limit")}
            class={CHOICE_ROW}
            choices={MINUTES.map(limitChoice)}
            value={choice.minutes}
            onChange={(minutes) => change({ minutes })}
          />
          <Switch
            label={t("roomPage.round.together")}
            hint={t("roomPage.round.togetherHint")}
            checked={choice.together}
            onChange={(together) => change({ together })}
          />
        </div>
      </div>
    </Dialog>
  );
}
