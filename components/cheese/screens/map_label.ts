import { t } from "../../platform/messages.ts";

/** What a screen reader says of a level or puzzle on its map. */
export function mapLabel(title: string, isOpen: boolean, stars: number): string {
  return isOpen ? `${title}, ${t("ui.stars", { count: stars })}` : t("cheeseMenus.map.locked", { title });
}
