import type { JSX } from "preact";
import { mazeToText } from "../../../lib/maze/pack.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/Fields.tsx";
import type { MazeApp } from "../app.ts";
import { MazeThemeChoice } from "../art/ThemeChoice.tsx";
import type { OpenMaze } from "../open_maze.ts";
import { carriedMaze, COMPUTING_PAGE } from "../saves/carried.ts";
import { chosenMazeTheme, easyWalking } from "./settings.ts";

/** The settings, and on a phone the buttons that would take the screen from the maze. */
export function MoreDialog({ app, open, onClose }: { app: MazeApp; open: OpenMaze; onClose(): void }): JSX.Element {
  const { play } = open;
  const closeAnd = (act: () => void) => (): void => {
    onClose();
    act();
  };
  function leaveWithMaze(): void {
    const source = open.edit.unsaved.value ? undefined : open.source.value?.id;
    const isCarried = carriedMaze.write({
      name: open.name.value,
      maze: mazeToText(open.maze),
      theme: open.themeName.value,
      source,
    });
    if (isCarried) app.leaveKeepingEdits(COMPUTING_PAGE);
    else app.leaveFor(COMPUTING_PAGE);
  }
  return (
    <Dialog title={t("maze.more")} onClose={onClose}>
      <div class="space-y-3">
        <div
          class={`grid-cols-2 gap-2 *:px-2 ${
            open.isLevel || open.maze.pieces ? "grid" : "hidden max-sm:portrait:grid"
          }`}
        >
          <Button
            icon="lucide:route"
            disabled={!play.hasRoute.value}
            aria-pressed={play.showsSolution.value}
            onClick={closeAnd(() => play.toggleSolution())}
          >
            {t("maze.solution")}
          </Button>
          <Button icon="lucide:rotate-ccw" disabled={play.moves.value === 0} onClick={closeAnd(() => app.restart())}>
            {t("maze.restart.button")}
          </Button>
          <Button icon="lucide:pencil" onClick={closeAnd(() => open.setMode("edit"))}>{t("maze.mode.edit")}</Button>
          <Button icon="lucide:layout-grid" onClick={closeAnd(() => app.leaveFor("/maze"))}>
            {t("maze.allMazes")}
          </Button>
        </div>
        <MazeThemeChoice
          value={open.themeName.value}
          onChange={(theme) => open.themeName.value = chosenMazeTheme.value = theme}
        />
        {!open.maze.pieces && (
          <Switch
            label={t("maze.easyWalking.name")}
            hint={t("maze.easyWalking.hint")}
            checked={open.isEasyWalking}
            onChange={(on) => easyWalking.value = on}
          />
        )}
        <Button icon="lucide:blocks" class="w-full" onClick={closeAnd(leaveWithMaze)}>{t("maze.computing")}</Button>
      </div>
    </Dialog>
  );
}
