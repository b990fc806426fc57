import type { JSX } from "preact";
import type { ThemeId } from "../../../lib/monopoly/mod.ts";
import { useLazy } from "../../platform/lazy.ts";
import { loadMessages, t } from "../../platform/messages.ts";
import { LoadingScreen } from "../../ui/LoadingScreen.tsx";
import { Picture } from "../../ui/Picture.tsx";
import standard from "./standard.ts";
import { type AnyTheme, EDITION_PICTURES, sectionOf } from "./theme.ts";

const IMPORTS: Record<Exclude<ThemeId, "standard">, () => Promise<{ default: AnyTheme }>> = {
  beatles: () => import("./beatles.ts"),
  bond: () => import("./bond.ts"),
  disney: () => import("./disney.ts"),
  nz: () => import("./nz.ts"),
  turing: () => import("./turing.ts"),
  world: () => import("./world.ts"),
};

/** The standard edition and its words come with the page. */
export async function loadTheme(id: ThemeId): Promise<AnyTheme> {
  if (id === standard.id) return standard;
  const [module] = await Promise.all([IMPORTS[id](), loadMessages(sectionOf(id))]);
  return module.default;
}

/** The last theme that arrived, if any has, and whether this one failed to. */
export function useLoadedTheme(id: ThemeId): [AnyTheme | null, failed: boolean] {
  return useLazy<AnyTheme | null>(id, () => loadTheme(id), id === standard.id ? standard : null);
}

/** Shown while an edition is fetched. */
export function ThemeLoading({ theme, failed = false }: { theme: ThemeId; failed?: boolean }): JSX.Element {
  return (
    <LoadingScreen title={t("ui.game.monopoly")} caption={t("monopoly.loading")} failed={failed}>
      <Picture name={EDITION_PICTURES[theme]} class="size-24" />
    </LoadingScreen>
  );
}
