import type { JSX } from "preact";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { useLazy } from "../../platform/lazy.ts";
import { loadMessages, t } from "../../platform/messages.ts";
import type { Session } from "../../turns/session.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useGame } from "../play/controls.ts";

type Dialogs = typeof import("./lazy_dialogs.ts");

let loaded: Dialogs | null = null;

export async function loadDialogs(): Promise<Dialogs> {
  [loaded] = await Promise.all([import("./lazy_dialogs.ts"), loadMessages("monopolyDialog")]);
  return loaded;
}

/** One of the dialogs in `lazy_dialogs.ts`, once it has arrived. */
export function LazyDialog(
  { name, session }: { name: keyof Dialogs; session: Session<MonopolyTypes> },
): JSX.Element | null {
  const { open } = useGame();
  const [dialogs, failed] = useLazy("dialogs", loadDialogs, loaded);
  if (failed) return <Dialog title={t("ui.game.monopoly")} onClose={() => open(null)}>{t("ui.fetchFailed")}</Dialog>;
  const Loaded = dialogs?.[name];
  return Loaded ? <Loaded session={session} /> : null;
}
