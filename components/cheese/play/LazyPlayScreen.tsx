import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLater } from "../../../client/lazy.ts";
import { GAME_NAMES } from "../../../lib/games.ts";
import { Button } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { Picture } from "../../ui/Picture.tsx";

type Code = typeof import("./PlayScreen.tsx");

/** The canvas, the sound and the daily puzzle's solver are fetched when a game begins. */
export function LazyPlayScreen({ name }: { name: string }): JSX.Element {
  const [code, setCode] = useState<Code | Error>();
  useLayoutEffect(() => void loadLater(import("./PlayScreen.tsx")).then(setCode, setCode), []);

  if (code && !(code instanceof Error)) return <code.PlayScreen key={name} name={name} />;
  return (
    <GameFrame title={GAME_NAMES.cheese} class="grid place-content-center justify-items-center gap-3 p-6 text-center">
      <Picture name="art:cheese/cheese" class="size-24" />
      <p role="status" class="font-bold">
        {code ? "The game could not be fetched. Check the connection." : "Putting out the cheese…"}
      </p>
      {code && (
        <Button
          kind="primary"
          onClick={() => location.reload()}
        >
          Try again
        </Button>
      )}
    </GameFrame>
  );
}
