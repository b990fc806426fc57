import "../components/maze/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type LinkedMaze, MazeApp } from "../components/maze/app.ts";
import { MazeDialogs } from "../components/maze/Dialogs.tsx";
import { ProgressDialog } from "../components/maze/Fields.tsx";
import { Growing } from "../components/maze/generate/Growing.tsx";
import { DropTarget } from "../components/maze/library/DropTarget.tsx";
import { MazePicker } from "../components/maze/library/MazePicker.tsx";
import { MazePlaceholder, MazeScreen } from "../components/maze/MazeScreen.tsx";
import { MazeMenus } from "../components/maze/Menus.tsx";
import { t } from "../components/platform/messages.ts";
import { openSaves } from "../components/saves/open.ts";
import { GameFrame, MuteButton } from "../components/ui/GameFrame.tsx";
import type { MazeCard } from "../lib/maze/card.ts";

await openSaves("maze");

interface MazeProps {
  /** The maze to open. Without one, the page offers `cards`. */
  linked?: LinkedMaze;
  cards?: MazeCard[];
  /** Whether the address holds a seed, so that the server should draw no cards for the maze to replace. */
  seeded?: boolean;
  uploads: boolean;
}

export default function Maze({ linked, cards = [], seeded = false, uploads }: MazeProps): JSX.Element {
  const [app] = useState(() => {
    const app = new MazeApp(linked ? [linked] : cards);
    if (IS_BROWSER) app.start(linked);
    return app;
  });
  useLayoutEffect(() => app.keepThroughLanguageChange(), []);
  useLayoutEffect(() => app.followHistory(), []);
  const chooser = useRef<HTMLInputElement>(null);
  const chooseFile = (): void => app.confirmLeaving("load", () => chooser.current!.click());
  const loadChosen = (): void => {
    const file = chooser.current!.files?.[0];
    if (file) app.openFile(file);
    // So that choosing the same file again, once it is mended, counts as a change.
    chooser.current!.value = "";
  };

  function screen(): JSX.Element | null {
    const [open, recipe] = [app.open.value, app.growing.value];
    if (recipe) return <Growing app={app} recipe={recipe} />;
    if (open) return <MazeScreen app={app} open={open} />;
    if (linked) return <MazePlaceholder linked={linked} />;
    if (IS_BROWSER ? app.awaitingLink.value : seeded) return <noscript>{t("maze.growingNeedsScript")}</noscript>;
    return <MazePicker app={app} cards={cards} onLoad={chooseFile} />;
  }

  return (
    <GameFrame
      title={t("ui.game.maze")}
      betweenGames={!app.open.value && !app.growing.value}
      tools={
        <>
          <MazeMenus app={app} onLoad={chooseFile} />
          <MuteButton />
        </>
      }
    >
      {screen()}
      <input
        ref={chooser}
        type="file"
        accept=".txt,.csv,.tsv,.json,.maz,.maze,.num,.map,.lay,.png,text/*"
        hidden
        onChange={loadChosen}
      />
      <DropTarget app={app} />
      <MazeDialogs app={app} uploads={uploads} />
      <ProgressDialog job={app.job} />
    </GameFrame>
  );
}
