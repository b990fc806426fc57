import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CandyLandTypes } from "../../../lib/candyland/state.ts";
import { t } from "../../platform/messages.ts";
import type { Session } from "../../turns/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Fields.tsx";
import { CandyPicture } from "../Art.tsx";

/** At a table, where seats are taken after the rules are chosen, each player has this switch in the game itself. */
export function DrawTwoButton({ session }: { session: Session<CandyLandTypes> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { held, players, view } = session.frame.value;
  return (
    <>
      <Button
        kind="quiet"
        class="shrink-0 px-0"
        aria-label={t("candyland.drawTwo.name")}
        title={t("candyland.drawTwo.name")}
        onClick={() => setOpen(true)}
      >
        <CandyPicture name="two-cards" class="size-8" />
      </Button>
      {open && (
        <Dialog title={t("candyland.drawTwo.name")} onClose={() => setOpen(false)}>
          <p class="mb-2 text-soft">{t("candyland.drawTwo.hint")}</p>
          {held.map((seat) => (
            <Switch
              key={seat}
              label={players[seat].name}
              checked={view.choosers?.includes(seat) ?? false}
              onChange={(on) => session.send({ type: "drawTwo", seat, on })}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
