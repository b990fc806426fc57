import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type LinkedMaze, MazeApp } from "../client/maze/app.ts";
import { Dialogs } from "../components/maze/dialogs/Dialogs.tsx";
import { Garden } from "../components/maze/Garden.tsx";
import { Menus } from "../components/maze/Menus.tsx";
import { Unopened } from "../components/maze/Unopened.tsx";
import { Welcome } from "../components/maze/Welcome.tsx";
import { GameFrame } from "../components/ui/GameFrame.tsx";
import { MuteButton } from "../components/ui/MuteButton.tsx";
import type { MazeCard } from "../lib/maze/card.ts";

interface MazeProps {
  /** The maze to open. Without one, the page offers `cards`. */
  linked?: LinkedMaze;
  cards?: MazeCard[];
  uploads: boolean;
}

export default function Maze({ linked, cards = [], uploads }: MazeProps): JSX.Element {
  const [app] = useState(() => new MazeApp(IS_BROWSER ? linked : undefined));
  const chooser = useRef<HTMLInputElement>(null);
  const chooseFile = (): void => app.confirmLeaving("Load", () => chooser.current!.click());
  const loadChosen = (): void => {
    const file = chooser.current!.files?.[0];
    if (file) app.load(file);
    // So that choosing the same file again, once it is mended, counts as a change.
    chooser.current!.value = "";
  };

  const open = app.open.value;
  return (
    <GameFrame
      title="Maze"
      tools={
        <>
          <Menus app={app} onLoad={chooseFile} />
          <MuteButton />
        </>
      }
    >
      {open
        ? <Garden app={app} open={open} />
        : linked
        ? <Unopened linked={linked} />
        : <Welcome app={app} cards={cards} onLoad={chooseFile} />}
      <input ref={chooser} type="file" accept=".txt,.csv,.tsv,text/*" hidden onChange={loadChosen} />
      <Dialogs app={app} uploads={uploads} />
    </GameFrame>
  );
}
