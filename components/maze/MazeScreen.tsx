import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clockTime } from "../../lib/maze/bests.ts";
import { rich, t } from "../platform/messages.ts";
import { Button, IconButton, LinkButton } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import type { LinkedMaze, MazeApp } from "./app.ts";
import { EXPLORER } from "./art/figures.ts";
import { ShapeIcon } from "./art/Shapes.tsx";
import type { MazeView } from "./board/view.ts";
import { editControls } from "./edit/controls.ts";
import { EditPanel } from "./edit/EditPanel.tsx";
import { usePrintout } from "./export/Printout.tsx";
import { BOARD_AND_PANEL, NOTICE, OVER_PANEL, PANEL } from "./layout.ts";
import { MoveEndButtons, moveEndControls } from "./load/MoveEnds.tsx";
import { MazeBoard, ZoomButtons } from "./MazeBoard.tsx";
import type { OpenMaze } from "./open_maze.ts";
import { playControls } from "./play/controls.ts";
import { PlayPanel } from "./play/PlayPanel.tsx";
import { mazeAddress } from "../../lib/maze/address.ts";
import { RuleHint } from "./rules/RuleHint.tsx";
import { RulePanel } from "./rules/RulePanel.tsx";
import { SavedDrafts } from "./saves/SavedLists.tsx";

function Notices({ app, open }: { app: MazeApp; open: OpenMaze }): JSX.Element {
  const source = open.edit.unsaved.value ? undefined : open.source.value?.id;
  const untouched = open.play.lastMove.value === null && open.edit.change.value === null;
  return (
    <div class="flex max-h-2/5 shrink-0 flex-col gap-2 overflow-y-auto px-2 not-empty:mb-2">
      {source && untouched && <SavedDrafts app={app} source={source} />}
      {open.source.value && open.showsLink.value && (
        <div class={`${NOTICE} gap-2 p-1 sm:ps-4`}>
          <span class="text-sm max-sm:sr-only">{t("maze.link.share")}</span>
          <CopyField label={t("maze.link.ofMaze")} text={location.origin + mazeAddress(open.source.value.id)} />
          <IconButton icon="lucide:x" label={t("maze.link.hide")} onClick={() => open.showsLink.value = false} />
        </div>
      )}
      {open.notices.value.length > 0 && (
        <div class={`${NOTICE} gap-2 pe-1 ps-4 text-sm`} role="alert">
          <div class="flex min-w-36 flex-1 flex-wrap items-center gap-x-3">
            <p class="flex-1 basis-56 py-1 wrap-anywhere">{open.notices.value.join(" ")}</p>
            {open.offersEnds.value && <MoveEndButtons open={open} />}
          </div>
          <IconButton icon="lucide:x" label={t("ui.dismiss")} onClick={() => open.dismissNotices()} />
        </div>
      )}
    </div>
  );
}

function Heading({ app, open }: { app: MazeApp; open: OpenMaze }): JSX.Element {
  const best = app.bests.bestOf(open.analyser.current.value);
  const editing = open.mode.value === "edit";
  return (
    <div class="flex min-w-0 items-center gap-2 ps-1">
      <div class={`min-w-0 flex-1 items-baseline justify-between gap-2 ${editing ? "" : "max-sm:portrait:flex"}`}>
        <h2 class="line-clamp-1 text-lg wrap-anywhere landscape:line-clamp-2 big:landscape:text-2xl">
          {open.name.value}
        </h2>
        <p class="shrink-0 truncate text-xs font-bold text-soft landscape:whitespace-normal big:landscape:text-sm">
          <bdi>{open.maze.columns} × {open.maze.rows}</bdi>
          {open.edit.unsaved.value && ` · ${t("maze.notSaved")}`}
          {best && !editing && ` · ${t("maze.best", { moves: best.moves, time: clockTime(best.milliseconds) })}`}
        </p>
      </div>
      <Button
        kind={editing ? "primary" : "plain"}
        class={`px-3 ${editing ? "" : "max-sm:portrait:hidden"}`}
        icon={editing ? "lucide:play" : "lucide:pencil"}
        onClick={() => open.setMode(editing ? "play" : "edit")}
      >
        {t(editing ? "maze.mode.play" : "maze.mode.edit")}
      </Button>
    </div>
  );
}

/** An open maze: the board, and the panel for its mode. */
export function MazeScreen({ app, open }: { app: MazeApp; open: OpenMaze }): JSX.Element {
  const view = useSignal<MazeView | null>(null);
  usePrintout(open);
  const zoom = <ZoomButtons view={view.value} />;
  return (
    <div class="relative flex h-full flex-col">
      <Notices app={app} open={open} />
      <div class={`${BOARD_AND_PANEL} flex-1`}>
        <MazeBoard
          open={open}
          view={view}
          controls={(view) =>
            open.movingEnd.value
              ? moveEndControls(open, view, open.movingEnd.value)
              : (open.mode.value === "play" ? playControls : editControls)(open, view)}
        />
        <div class={PANEL}>
          <Heading app={app} open={open} />
          {open.mode.value === "edit"
            ? <EditPanel app={app} open={open} zoom={zoom} />
            : open.rulePlay.walk
            ? <RulePanel app={app} open={open} />
            : <PlayPanel app={app} open={open} zoom={zoom} />}
        </div>
      </div>
      {open.mode.value === "play" && open.rulePlay.hintAsks.value > 0 && (
        <div class={OVER_PANEL}>
          <RuleHint open={open} />
        </div>
      )}
    </div>
  );
}

/** A maze's page until its script runs. */
export function MazePlaceholder({ linked }: { linked: LinkedMaze }): JSX.Element {
  return (
    <div class="flex h-full flex-col items-center justify-center gap-3 px-4 text-center">
      <ShapeIcon shapes={EXPLORER} class="size-24" />
      <h2 class="text-3xl wrap-anywhere">{linked.name}</h2>
      {linked.notices.map((notice) => <p key={notice}>{notice}</p>)}
      {linked.link && (
        <p class="wrap-anywhere">
          {rich("maze.link.shareAt", {
            address: linked.link,
            link: (text) => <a class="link" href={linked.link!}>{text}</a>,
          })}
        </p>
      )}
      <noscript>{t("maze.playingNeedsScript")}</noscript>
      <div class="flex gap-3">
        <LinkButton icon="lucide:download" href={`/mazes/${encodeURIComponent(linked.id)}.txt`}>
          {t("maze.download")}
        </LinkButton>
        <LinkButton icon="lucide:library-big" href="/mazes">{t("maze.library")}</LinkButton>
      </div>
    </div>
  );
}
