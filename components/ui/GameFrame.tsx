import { IS_BROWSER } from "fresh/runtime";
import { type ComponentChildren, type Context, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { download } from "../platform/files.ts";
import { t } from "../platform/messages.ts";
import { muted } from "../platform/sound.ts";
import { storageProblem } from "../platform/local_store.ts";
import { PlayerSwitch } from "../players/PlayerSwitch.tsx";
import { NewSticker } from "../stickers/NewSticker.tsx";
import { Button, IconButton } from "./Button.tsx";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import { Picture } from "./Picture.tsx";

function StorageNotice(): JSX.Element | null {
  const problem = storageProblem.value;
  if (!problem) return null;
  return (
    <div
      role="alert"
      class="flex shrink-0 flex-wrap items-center justify-end gap-x-2 bg-accent-tint py-1 pe-1 ps-4 text-sm font-bold"
    >
      <p class="min-w-0 flex-1 basis-56 wrap-anywhere">
        {problem.kind === "not-saving"
          ? t("ui.storage.notSaving")
          : t("ui.storage.unreadable", { reason: problem.reason })}
      </p>
      {problem.kind === "unreadable" && (
        <Button onClick={() => download("rainy-day-save.json", new Blob([problem.text]))}>
          {t("ui.storage.download")}
        </Button>
      )}
      <IconButton icon="lucide:x" label={t("ui.dismiss")} onClick={() => storageProblem.value = null} />
    </div>
  );
}

/** A bar for screens between games. The offline script shows it once a newer release is installed, and works it. */
export function NewVersionOffer(): JSX.Element {
  return (
    <aside
      aria-label={t("ui.update.title")}
      class="hidden shrink-0 items-center justify-center gap-2 bg-accent-tint px-2 pt-1 pb-2 in-data-outdated:flex"
    >
      <Button kind="primary" data-update="now">{t("ui.update.now")}</Button>
      <IconButton icon="lucide:x" label={t("ui.notNow")} data-update="later" />
    </aside>
  );
}

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      icon={muted.value ? "lucide:volume-x" : "lucide:volume-2"}
      label={t(muted.value ? "ui.soundOn" : "ui.soundOff")}
      onClick={() => muted.value = !muted.value}
    />
  );
}

interface GameFrameProps {
  title: string;
  /** Menus and buttons, at the right of the bar. */
  tools?: ComponentChildren;
  /** No game is under way, so a new version may be offered. */
  betweenGames?: boolean;
  /** At a table or in a room, who is playing was settled on joining. */
  online?: boolean;
  /** The layout of the area below the bar, which fills the screen. */
  class?: string;
  children: ComponentChildren;
}

interface Extras {
  /** In the bar, or below it on a narrow screen. */
  status?: ComponentChildren;
  /** Over the top of the board. */
  overlay?: ComponentChildren;
}

/** How an online table adds to a game's screen, which knows nothing of tables. */
export const FrameExtras: Context<Extras> = createContext<Extras>({});

/** A game's page: a slim bar, and the rest of the screen for the board, with no scrolling. */
export function GameFrame(props: GameFrameProps): JSX.Element {
  const { title, tools, betweenGames, online, class: classes = "", children } = props;
  const { status, overlay } = useContext(FrameExtras);
  const languages = useMemo(() => <LanguageSwitch />, []);
  return (
    <div
      class="flex h-[calc(100dvh-var(--switch-bar,0px))] flex-col overflow-hidden"
      data-from-server={!IS_BROWSER || undefined}
    >
      <header class="flex shrink-0 items-center gap-x-1 px-1.5 py-1 max-[24rem]:gap-x-0 max-[24rem]:px-0.5 max-sm:has-data-status:flex-wrap short:py-0">
        <a href="/" class="button button-quiet shrink-0 px-0" aria-label={t("ui.home")} title={t("ui.allGames")}>
          <Picture name="art:logo" />
        </a>
        <h1 class={`@container min-w-0 flex-1 text-xl text-accent-ink ${status ? "sm:min-w-30" : ""}`}>
          {/* In a crowded bar, no title looks better than its first three letters. */}
          <span class="-my-0.5 line-clamp-2 leading-6 wrap-anywhere @max-[9rem]:text-base/tight @max-[5.25rem]:opacity-0">
            {title}
          </span>
        </h1>
        {status && <div data-status class="min-w-0 max-sm:order-last max-sm:basis-full">{status}</div>}
        {tools}
        {!online && !status && <PlayerSwitch />}
        {languages}
      </header>
      <StorageNotice />
      <NewSticker />
      {betweenGames && <NewVersionOffer />}
      <main class={`relative min-h-0 flex-1 ${classes}`}>{children}{overlay}</main>
    </div>
  );
}
