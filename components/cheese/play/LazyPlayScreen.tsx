import type { JSX } from "preact";
import { loadLater } from "../../../client/lazy.ts";
import { GAME_NAMES } from "../../../lib/games.ts";
import { LoadingScreen } from "../../ui/LoadingScreen.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";

/** The canvas, the sound and the daily puzzle's solver are fetched when a game begins. */
export function LazyPlayScreen({ name }: { name: string }): JSX.Element {
  const [code, failed] = useLoaded("play", () => loadLater(import("./PlayScreen.tsx")), null);
  if (code) return <code.PlayScreen key={name} name={name} />;
  return (
    <LoadingScreen title={GAME_NAMES.cheese} caption="Putting out the cheese…" failed={failed}>
      <Picture name="art:cheese/cheese" class="size-24" />
    </LoadingScreen>
  );
}
