import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { Face } from "../../players/Face.tsx";
import { currentProfile } from "../../players/profiles.ts";
import { Picture } from "../../ui/Picture.tsx";

/** How far the player has got in the campaign on show. */
export function StarTotal({ stars, most }: { stars: number; most: number }): JSX.Element {
  return (
    <p class="flex min-h-11 items-center justify-center gap-2 font-display text-xl font-medium whitespace-nowrap">
      <Face profile={currentProfile.value} />
      <Picture name="emoji:star" alt={t("cheeseMenus.players.stars")} class="size-6" />
      {t("cheeseMenus.players.progress", { stars, most })}
    </p>
  );
}
