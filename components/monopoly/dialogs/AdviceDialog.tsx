import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MessageCode } from "../../../lib/messages/message.ts";
import type { Action, View } from "../../../lib/monopoly/mod.ts";
import { type Advice, adviceFor } from "../../../lib/monopoly/odds/advice.ts";
import { decisionOf } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { seatMark, type Sentence, sidesOf, squareMark } from "../narration.ts";
import { playableSeats, useGame } from "../play/controls.ts";
import { SentenceText } from "../play/log.tsx";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, useTheme } from "../themes/theme.ts";
import { formatPercent } from "../wording.ts";
import { StatusText } from "./parts.tsx";

/** Which of the Expert's sayings goes with a move. */
function topicOf(view: View, action: Action): [move: MessageCode, reason: MessageCode] {
  const { type: decision } = decisionOf(view);
  switch (action.type) {
    case "throw":
      return decision === "jail"
        ? ["monopolyDialog.advice.move.tryForDouble", "monopolyDialog.advice.why.tryForDouble"]
        : ["monopolyDialog.advice.move.throw", "monopolyDialog.advice.why.throw"];
    case "payFine":
    case "useCard":
      return [`monopolyDialog.advice.move.${action.type}`, "monopolyDialog.advice.why.leaveJail"];
    case "mortgage":
      return [
        "monopolyDialog.advice.move.mortgage",
        decision === "purchase"
          ? "monopolyDialog.advice.why.mortgageToBuy"
          : "monopolyDialog.advice.why.mortgageToBuild",
      ];
    case "clearMortgage":
      return ["monopolyDialog.advice.move.redeem", "monopolyDialog.advice.why.redeem"];
    case "buy":
    case "decline":
    case "bid":
    case "pass":
    case "build":
    case "redeem":
    case "keepMortgages":
    case "offer":
    case "counter":
    case "accept":
    case "refuse":
    case "raiseAndPay":
    case "goBankrupt":
      return [`monopolyDialog.advice.move.${action.type}`, `monopolyDialog.advice.why.${action.type}`];
    default:
      return ["monopolyDialog.advice.move.endTurn", "monopolyDialog.advice.why.endTurn"];
  }
}

/** The move, and the reason to give where the odds do not speak for it. */
function wordsFor(theme: AnyTheme, view: View, action: Action): [move: Sentence, reason: string] {
  const [move, reason] = topicOf(view, action);
  const params = {
    ..."square" in action && { square: squareMark(action.square) },
    ..."amount" in action && { sum: money(theme, action.amount) },
    ..."to" in action && { to: seatMark(action.to) },
    ..."give" in action && sidesOf(theme, action),
  };
  return [t(move, params), t(reason)];
}

function reasonFor({ action, chances, theirGain = 0 }: Advice, otherwise: string): string {
  if (!chances) return otherwise;
  const [withIt, without] = [formatPercent(chances.with), formatPercent(chances.without)];
  if (chances.with > chances.without && withIt !== without && action.type !== "counter") {
    return t("monopolyDialog.advice.chances", { withIt, without });
  }
  const isTurnedDown = action.type === "refuse" || action.type === "counter";
  return isTurnedDown && theirGain >= 0.01
    ? t("monopolyDialog.advice.theirGain", { now: withIt, after: without, gain: formatPercent(theirGain) })
    : otherwise;
}

/** What the Expert would do in the awaited seat, and why. */
export function AdviceDialog(): JSX.Element | null {
  const theme = useTheme();
  const { frame, finishWith, isHeldUp, open } = useGame();
  const { view } = frame;
  const seat = playableSeats(frame).find((seat) => seat === frame.awaited[0]) ??
    playableSeats(frame).find((seat) => frame.awaited.includes(seat));
  const advice = useMemo(() => seat === undefined ? null : adviceFor(view, seat), [view, seat]);
  useLayoutEffect(() => void (advice || open(null)), [advice]);
  if (!advice) return null;

  const [move, reason] = wordsFor(theme, view, advice.action);
  const close = (): void => open(view.offer?.to === seat ? { name: "offer" } : null);
  const actions = (
    <>
      <StatusText />
      <Button autofocus onClick={close}>{t("monopolyDialog.advice.decide")}</Button>
      <Button kind="primary" aria-disabled={isHeldUp} onClick={() => finishWith(advice.action)}>
        {t("monopolyDialog.advice.doThat")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("monopoly.side.advice")} onClose={close} actions={actions}>
      <div class="flex items-start gap-3">
        <Picture name="emoji:owl" alt={t("monopolyDialog.advice.expertSays")} class="size-14" />
        <p class="min-w-0 rounded-2xl rounded-ss-sm bg-sunken p-3">
          <span class="block text-lg leading-snug font-bold">
            <SentenceText sentence={move} />
          </span>
          {reasonFor(advice, reason)}
        </p>
      </div>
    </Dialog>
  );
}
