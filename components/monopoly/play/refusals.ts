import { deedAt, HOTEL } from "../../../lib/monopoly/board.ts";
import { refusalOf } from "../../../lib/monopoly/engine.ts";
import type { Action, View } from "../../../lib/monopoly/mod.ts";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { t } from "../../platform/messages.ts";

/** The rules speak of houses and hotels. This gives such a refusal in the edition's own words, or else null. */
export function buildingRefusal(theme: AnyTheme, view: View, action: Action): string | null {
  const refusal = refusalOf(view, action);
  if (!refusal || !("square" in action)) return null;
  const counted = (building: unknown, count: number): string =>
    t(building === "hotel" ? `${theme.id}Edition.hotels` : `${theme.id}Edition.houses`, { count });
  const standing = (level: number): string => level === HOTEL ? counted("hotel", 1) : counted("house", level);
  const levels = (): number[] => deedAt(action.square).set.map((lot) => view.levels[lot]);
  const { building, available } = refusal.params ?? {};
  switch (refusal.code) {
    case "monopoly.refusal.hasHotel":
      return t("monopoly.building.full", { buildings: standing(HOTEL) });
    case "monopoly.refusal.buildEvenly":
      return t("monopoly.building.buildEvenly", { buildings: standing(Math.min(...levels())) });
    case "monopoly.refusal.sellEvenly":
      return t("monopoly.building.sellEvenly", { buildings: standing(Math.max(...levels())) });
    case "monopoly.refusal.noBuildingsLeft":
      return t("monopoly.deeds.stock", { buildings: [counted(building, 0)] });
    case "monopoly.refusal.cannotBreakHotel":
      return t("monopoly.building.cannotBreak", { buildings: standing(HOTEL - 1) });
    case "monopoly.refusal.keepsTooMany":
      return t("monopoly.building.atMost", { buildings: counted("house", Number(available)) });
    case "monopoly.refusal.wrongBuilding":
      return t("monopoly.building.wrong", { buildings: counted(building, 1) });
    default:
      return null;
  }
}
