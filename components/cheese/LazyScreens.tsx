import type { JSX } from "preact";
import { loadLater } from "../../client/lazy.ts";
import { GAME_NAMES } from "../../lib/games.ts";
import { LoadingScreen } from "../ui/LoadingScreen.tsx";
import { Picture } from "../ui/Picture.tsx";
import { useLoaded } from "../ui/use_loaded.ts";
import type { SideScreenProps } from "./screens/SideScreen.tsx";

function Waiting({ failed }: { failed: boolean }): JSX.Element {
  return (
    <LoadingScreen title={GAME_NAMES.cheese} caption="Putting out the cheese…" failed={failed}>
      <Picture name="art:cheese/cheese" class="size-24" />
    </LoadingScreen>
  );
}

/** The canvas, the sound and the daily puzzle's solver are fetched when a game begins. */
export function LazyPlayScreen({ name }: { name: string }): JSX.Element {
  const [code, failed] = useLoaded("play", () => loadLater(import("./play/PlayScreen.tsx")), null);
  return code ? <code.PlayScreen key={name} name={name} /> : <Waiting failed={failed} />;
}

export function LazySideScreen(props: SideScreenProps): JSX.Element {
  const [code, failed] = useLoaded("side", () => loadLater(import("./screens/SideScreen.tsx")), null);
  return code ? <code.SideScreen {...props} /> : <Waiting failed={failed} />;
}
