import type { ClassSet, SetKind } from "../../../lib/maze/class_set.ts";
import { t } from "../../platform/messages.ts";

export function setKindName(kind: SetKind): string {
  return kind === "walls" || kind === "spelling" || kind === "table"
    ? t(`mazeSet.kind.${kind}`)
    : t(`maze.rule.${kind}.name`);
}

/** The line under each maze that says how it is played. Empty where there is nothing to say. */
export function sheetRule({ kind, grid, table, words }: ClassSet): string {
  if (kind === "walls") return grid === "weave" ? t("mazeSet.sheet.bridgeRule") : "";
  if (kind === "table") return t("mazeSet.sheet.tableRule", { table, twice: table * 2, thrice: table * 3 });
  if (kind === "spelling") return t("mazeSet.sheet.spellingRule", { words: words.trim() });
  return t(kind === "ice" ? "mazeSet.sheet.iceRule" : `maze.rule.${kind}.about`);
}
