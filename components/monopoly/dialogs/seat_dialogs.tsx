import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../lib/monopoly/mod.ts";
import { RefusalText, useRefusal } from "../../online/Refusal.tsx";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { TokenChoices } from "../board/pieces.tsx";
import { seatMark } from "../narration.ts";
import { actionsOf, playableSeats, useGame } from "../play/controls.ts";
import { SentenceText } from "../play/log.tsx";
import { SeatChoices, StatusText, useActingSeat } from "./parts.tsx";

interface ConfirmActionProps {
  title: string;
  label: string;
  action: Action;
  children: ComponentChildren;
}

function ConfirmAction({ title, label, action, children }: ConfirmActionProps): JSX.Element {
  const { finishWith, isHeldUp, open } = useGame();
  return (
    <Confirm
      title={title}
      confirmLabel={label}
      cancelLabel={t("monopoly.confirm.notYet")}
      disabled={isHeldUp}
      onConfirm={() => finishWith(action)}
      onCancel={() => open(null)}
    >
      <div class="flex flex-col gap-3">
        {children}
        <StatusText />
      </div>
    </Confirm>
  );
}

export function CallTimeDialog(): JSX.Element {
  const { frame } = useGame();
  const [seat] = useActingSeat();
  const calls = actionsOf(frame, "callTime");
  const action = calls.find((call) => call.seat === seat) ?? calls[0] ?? { type: "callTime", seat };
  return (
    <ConfirmAction title={t("monopoly.callTime.title")} label={t("monopoly.callTime.confirm")} action={action}>
      <p>{t("monopoly.callTime.about")}</p>
    </ConfirmAction>
  );
}

export function LeaveDialog(): JSX.Element {
  const { frame } = useGame();
  const [seat, setSeat] = useActingSeat();
  return (
    <ConfirmAction
      title={t("monopoly.leave.title")}
      label={t("monopoly.leave.confirm")}
      action={{ type: "leave", seat }}
    >
      <SeatChoices legend={t("monopoly.leave.who")} seats={playableSeats(frame)} seat={seat} onChange={setSeat} />
      <p>
        <SentenceText sentence={t("monopoly.leave.warning", { who: seatMark(seat) })} />
      </p>
    </ConfirmAction>
  );
}

export function BankruptcyDialog(): JSX.Element {
  const { frame } = useGame();
  const [seat] = useActingSeat(actionsOf(frame, "goBankrupt")[0]?.seat);
  return (
    <ConfirmAction
      title={t("monopoly.bankruptcy.title")}
      label={t("monopoly.answer.goBankrupt")}
      action={{ type: "goBankrupt", seat }}
    >
      <p>
        <SentenceText
          sentence={t(frame.options.junior ? "monopoly.bankruptcy.warningJunior" : "monopoly.bankruptcy.warning", {
            who: seatMark(seat),
          })}
        />
      </p>
    </ConfirmAction>
  );
}

export function TokenDialog(
  { onChange }: { onChange(seat: number, token: string): Promise<string | null> },
): JSX.Element {
  const { frame: { held, players }, open } = useGame();
  const [seat, setSeat] = useActingSeat();
  const [refusal, attempt] = useRefusal();
  const { name, token } = players[seat];
  return (
    <Dialog
      title={t("monopoly.menu.changeToken")}
      onClose={() => open(null)}
      actions={
        <Button
          kind="primary"
          onClick={() => open(null)}
        >
          {t("ui.done")}
        </Button>
      }
    >
      <div class="flex flex-col gap-3">
        <SeatChoices legend={t("monopoly.token.whose")} seats={held} seat={seat} onChange={setSeat} />
        <TokenChoices
          legend={t("monopoly.token.of", { name })}
          seat={seat}
          token={token}
          onChange={(token) => attempt(onChange(seat, token))}
        />
        <RefusalText reason={refusal} />
      </div>
    </Dialog>
  );
}
