import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { MonopolyMatch } from "../../../lib/monopoly/saves.ts";
import { themeOf } from "../../../lib/monopoly/town.ts";
import { formatDate, formatList, t } from "../../platform/messages.ts";
import { newId } from "../../platform/world.ts";
import { Button, FileButton, IconButton } from "../../ui/Button.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { exportGame, monopolyGames, readGameFile, type SavedGame, savedGames } from "../saves.ts";
import { nameText } from "../themes/theme.ts";

const namesIn = ({ players }: MonopolyMatch): string =>
  formatList(players.map(({ name }) => name), { style: "narrow" });

function progressOf({ state }: MonopolyMatch): string {
  const day = formatDate(state.lastActionAt, { day: "numeric", month: "short" });
  return `${state.winners ? t("monopoly.games.finished") : t("monopoly.round", { round: state.round })} · ${day}`;
}

interface GamesDialogProps {
  /** The game being played, which is listed even where the browser cannot save it. */
  current?: SavedGame;
  onOpen(saved: SavedGame): void;
  onClose(): void;
  /** Shown above the games. */
  towns?: ComponentChildren;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** The games kept in this browser: to continue, export, delete, or add to from a file. */
export function GamesDialog({ current, onOpen, onClose, towns, children }: GamesDialogProps): JSX.Element {
  const stored = savedGames();
  const [deleting, setDeleting] = useState<SavedGame | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const games = current ? [current, ...stored.filter(({ id }) => id !== current.id)] : stored;

  const remove = ({ id }: SavedGame): void => {
    monopolyGames.at(id).remove();
    setDeleting(null);
  };
  const importFile = async (file: File): Promise<void> => {
    const result = await readGameFile(file);
    if (result.ok) onOpen({ id: newId(), game: result.value });
    else setFailure(t("monopoly.games.notOpened", { file: file.name, reason: result.error }));
  };
  const actions = (
    <>
      {failure && <p role="alert" class="w-full text-sm font-bold wrap-anywhere text-bad">{failure}</p>}
      <FileButton accept=".json,application/json" class="px-3" onFile={importFile}>
        {t("monopoly.games.import")}
      </FileButton>
      {children}
    </>
  );
  return (
    <>
      <Dialog title={t(towns ? "monopoly.games.andTowns" : "monopoly.games.title")} onClose={onClose} actions={actions}>
        {towns}
        {games.length === 0 && <p class="text-soft">{t("monopoly.games.none")}</p>}
        <ul class="flex flex-col gap-3">
          {games.map((saved) => {
            const { name, badge } = themeOf(saved.game.options);
            const edition = nameText(name);
            const playing = saved === current;
            return (
              <li key={saved.id} class="-me-3 flex items-center">
                <Button
                  class="min-w-0 flex-1 justify-start px-2 text-start"
                  onClick={() => playing ? onClose() : onOpen(saved)}
                >
                  <Picture name={badge} class="size-9" />
                  <span class="min-w-0">
                    {edition}
                    <span class="block truncate font-sans text-xs font-bold">{namesIn(saved.game)}</span>
                    <span class="block font-sans text-xs font-bold text-soft">
                      {playing ? t("monopoly.games.playing") : progressOf(saved.game)}
                    </span>
                  </span>
                </Button>
                <IconButton
                  icon="lucide:download"
                  label={t("monopoly.games.export", { edition })}
                  onClick={() => exportGame(saved.game)}
                />
                <IconButton
                  icon="lucide:trash-2"
                  label={t("monopoly.games.delete", { edition })}
                  disabled={playing}
                  onClick={() => setDeleting(saved)}
                />
              </li>
            );
          })}
        </ul>
      </Dialog>
      {deleting && (
        <Confirm
          title={t("monopoly.games.deleteTitle")}
          confirmLabel={t("monopoly.games.deleteConfirm")}
          onConfirm={() => remove(deleting)}
          onCancel={() => setDeleting(null)}
        >
          {t("monopoly.games.deleteWarning", { names: namesIn(deleting.game), progress: progressOf(deleting.game) })}
        </Confirm>
      )}
    </>
  );
}
