import { useSignal } from "@preact/signals";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GO } from "../../../lib/monopoly/board.ts";
import { ALL_THEMES, THEME_IDS, type ThemeId } from "../../../lib/monopoly/themes/all_themes.ts";
import { themeOf, type Town, TOWN_LIMITS } from "../../../lib/monopoly/town.ts";
import { parseTownFile } from "../../../lib/monopoly/town_sharing.ts";
import { readSaveFile } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { Button, FileButton } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { BoardCentre, MonopolyBoard } from "../board/Board.tsx";
import { BoardCamera } from "../board/Camera.tsx";
import { gridAreaOf } from "../board/geometry.ts";
import { unplayedView } from "../board/Preview.tsx";
import { money, nameText, ThemeContext } from "../themes/theme.ts";
import { PasteDialog, ShareTownDialog } from "./dialogs.tsx";
import { useOpenTown } from "./open_town.ts";
import { DeedFields, StoryFields, TokenFields, TownTextField } from "./TownFields.tsx";

const LABEL = "flex min-w-0 flex-col gap-1 font-display font-medium *:font-sans";
const SAMPLE_SUM = 200;

/** Makes a town. The board beside the fields shows each change, and on a phone goes to the square being changed. */
export function TownEditor(): JSX.Element {
  const { id, saved, failure, change, receive } = useOpenTown();
  const { town } = saved;
  const theme = useMemo(() => themeOf(saved), [saved]);
  const view = useMemo(() => unplayedView(2), []);
  const [dialog, setDialog] = useState<"paste" | "share" | null>(null);
  const looking = useSignal(GO);
  const close = (): void => setDialog(null);
  const edit = (fields: Partial<Town>): void => void change({ ...saved, town: { ...town, ...fields } });
  const openFile = async (file: File): Promise<void> => {
    const text = await readSaveFile(file, 1);
    receive(text.ok ? parseTownFile(text.value) : text);
  };
  const play = (): void => location.assign(`/monopoly?town=${encodeURIComponent(id ?? change(saved))}`);

  const board = (
    <MonopolyBoard
      view={view}
      tokens={Object.keys(theme.tokens)}
      marks={looking.value !== GO && (
        <span class="mono-here" style={{ gridArea: gridAreaOf(looking.value) }} data-seat={1} />
      )}
    >
      <BoardCentre />
    </MonopolyBoard>
  );
  return (
    <ThemeContext.Provider value={theme}>
      <GameFrame title={t("monopolyTown.title")} class="[container-type:size]">
        <div class="grid size-full grid-cols-1 grid-rows-[min(38cqh,100cqw)_minmax(0,1fr)_auto] justify-center gap-2 px-2 pb-2.5 [grid-template-areas:'stage'_'fields'_'buttons'] landscape:grid-cols-[min(100cqh-0.625rem,100cqw-21rem)_minmax(0,34rem)] landscape:grid-rows-[minmax(0,1fr)_auto] landscape:[grid-template-areas:'stage_fields'_'stage_buttons'] big:gap-x-4">
          <div
            class="mono-stage [--mono-least-text:0px]"
            role="img"
            aria-label={t("monopoly.setup.board", { edition: nameText(theme.name) })}
          >
            <BoardCamera focus={looking} whole={looking.value === GO} onWhole={() => {}} board={board} />
          </div>
          <div class="scroll-shadows flex min-h-0 scroll-py-6 flex-col gap-3 overflow-y-auto p-1.5 [--ground:var(--color-paper)] [grid-area:fields]">
            {failure && (
              <p role="alert" class="font-bold wrap-anywhere text-bad">
                {t("monopolyTown.notOpened", { reason: failure })}
              </p>
            )}
            <div class="grid grid-cols-2 gap-2" onFocusIn={() => looking.value = GO}>
              <label class={`${LABEL} col-span-2`}>
                {t("monopolyTown.name")}
                <TownTextField
                  placeholder={t("monopoly.town.untitled")}
                  maxLength={TOWN_LIMITS.title}
                  value={town.title}
                  onText={(title) => edit({ title })}
                />
              </label>
              <label class={LABEL}>
                {t("monopolyTown.startFrom")}
                <select
                  class="field"
                  disabled={!IS_BROWSER}
                  value={saved.theme}
                  onChange={({ currentTarget }) => change({ town, theme: currentTarget.value as ThemeId })}
                >
                  {THEME_IDS.map((id) => <option key={id} value={id}>{nameText(ALL_THEMES[id].name)}</option>)}
                </select>
              </label>
              <label class={LABEL}>
                <span class="truncate font-display!">
                  {t("monopolyTown.currency", { sum: money(theme, SAMPLE_SUM) })}
                </span>
                <TownTextField
                  placeholder={t("monopolyTown.currencyHint")}
                  maxLength={TOWN_LIMITS.currency}
                  value={town.currency}
                  onText={(currency) => edit({ currency })}
                />
              </label>
            </div>
            <div class="flex flex-wrap gap-2 *:flex-auto *:px-2">
              <Button icon="lucide:clipboard-list" disabled={!IS_BROWSER} onClick={() => setDialog("paste")}>
                {t("monopolyTown.paste.title")}
              </Button>
              <FileButton accept=".json,application/json" onFile={openFile}>{t("monopoly.games.import")}</FileButton>
            </div>
            <DeedFields town={town} onChange={edit} onLook={(square) => looking.value = square} />
            <TokenFields town={town} onChange={edit} />
            <StoryFields town={town} onChange={edit} />
          </div>
          <div class="flex gap-2 [grid-area:buttons] big:*:min-h-14 big:*:text-xl">
            <Button kind="primary" icon="lucide:play" class="flex-1" disabled={!IS_BROWSER} onClick={play}>
              {t("monopolyTown.play")}
            </Button>
            <Button icon="lucide:share-2" disabled={!IS_BROWSER} onClick={() => setDialog("share")}>
              {t("monopolyTown.share.open")}
            </Button>
          </div>
        </div>
        {dialog === "paste" && (
          <PasteDialog
            replaces={Object.values(town.names).some(Boolean)}
            onNames={(names) => {
              edit({ names: { ...town.names, ...names } });
              close();
            }}
            onClose={close}
          />
        )}
        {dialog === "share" && <ShareTownDialog saved={saved} onClose={close} />}
      </GameFrame>
    </ThemeContext.Provider>
  );
}
