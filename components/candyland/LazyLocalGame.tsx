import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLater } from "../../client/lazy.ts";
import { GAME_NAMES } from "../../lib/games.ts";
import { LinkButton } from "../ui/Button.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { Token } from "./Token.tsx";
import type { LocalGameProps } from "./LocalGame.tsx";

/** Fetches the playing screen's code when a game begins, so that the page opens without it. */
export function LazyLocalGame(props: LocalGameProps): JSX.Element {
  const [code, setCode] = useState<typeof import("./LocalGame.tsx") | "loading" | "failed">("loading");
  useLayoutEffect(() => {
    loadLater(import("./LocalGame.tsx")).then(setCode, () => setCode("failed"));
  }, []);

  if (typeof code === "object") return <code.LocalGame {...props} />;
  return (
    <GameFrame title={GAME_NAMES.candyland} class="flex flex-col items-center justify-center gap-3 p-6 text-center">
      <Token id={props.session.frame.value.players[0].token} class="candy-dancer size-24" />
      <p role="status" class="font-bold">
        {code === "loading" ? "Setting out the board…" : "The board could not be fetched. Check the connection."}
      </p>
      {code === "failed" && <LinkButton href="/candyland" kind="primary">Try again</LinkButton>}
    </GameFrame>
  );
}
