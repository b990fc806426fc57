import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PublicSeat } from "../../lib/tables/answer.ts";
import { RefusalText, useRefusal } from "../online/Refusal.tsx";
import { spacedCode } from "../online/SharedLink.tsx";
import { t } from "../platform/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { TableConnection } from "./connection.ts";

/** On the device that has the seat: shows a code. */
export function OfferMove({ connection, seat }: { connection: TableConnection; seat: PublicSeat }): JSX.Element {
  const [code, setCode] = useState<string | null>(null);
  return (
    <>
      <IconButton
        icon="lucide:tablet-smartphone"
        label={t("tablePage.move.offer", { name: seat.name })}
        onClick={async () => setCode(await connection.moveCode(seat.seat))}
      />
      {code && (
        <Dialog title={t("tablePage.move.title", { name: seat.name })} onClose={() => setCode(null)}>
          <p>{t("tablePage.move.instruction")}</p>
          <output
            dir="ltr"
            class="my-3 block text-center font-display text-5xl font-semibold tracking-wider text-accent-ink"
          >
            {spacedCode(code)}
          </output>
          <p class="text-soft">{t("tablePage.move.validity")}</p>
        </Dialog>
      )}
    </>
  );
}

interface EnterCodeProps {
  connection: TableConnection;
  onSeated?(): void;
}

function CodeDialog({ connection, onSeated, onClose }: EnterCodeProps & { onClose(): void }): JSX.Element {
  const [refusal, attempt] = useRefusal();
  const submit = async (event: JSX.TargetedEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const code = String(new FormData(event.currentTarget).get("code"));
    if (!await attempt(connection.sit({ code }))) return;
    onClose();
    onSeated?.();
  };
  return (
    <Dialog title={t("tablePage.move.bringHere")} onClose={onClose}>
      <form class="flex flex-col gap-3" onSubmit={submit}>
        <label class="flex flex-col gap-2">
          {t("tablePage.move.digits")}
          <input
            class="field text-center text-3xl"
            name="code"
            dir="ltr"
            inputMode="numeric"
            autocomplete="off"
            autofocus
            required
          />
        </label>
        <RefusalText reason={refusal} />
        <Button type="submit" kind="primary">{t("tablePage.move.confirm")}</Button>
      </form>
    </Dialog>
  );
}

/** On the new device: asks for that code. */
export function EnterCode(props: EnterCodeProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="lucide:key-round" disabled={!IS_BROWSER} onClick={() => setAsking(true)}>
        {t("tablePage.move.haveCode")}
      </Button>
      {asking && <CodeDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
