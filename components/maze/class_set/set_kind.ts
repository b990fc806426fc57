import type { ClassSet, SetKind } from "../../../lib/maze/class_set.ts";
import type { RuleName } from "../../../lib/maze/rules/pieces.ts";
import { t } from "../../platform/messages.ts";

export function setKindName(kind: SetKind): string {
  return kind === "walls" || kind === "spelling" || kind === "table"
    ? t(`mazeSet.kind.${kind}`)
    : t(`maze.rule.${kind}.name`);
}

/** Paper is grey, and has no paw prints. */
export function printedRule(rule: RuleName): string {
  if (rule === "cat") return t("maze.rule.cat.onPaper");
  return t(rule === "ice" ? "mazeSet.sheet.iceRule" : `maze.rule.${rule}.about`);
}

/** The line under each maze that says how it is played. Empty where there is nothing to say. */
export function sheetRule({ kind, grid, table, words }: ClassSet): string {
  if (kind === "walls") return grid === "weave" ? t("mazeSet.sheet.bridgeRule") : "";
  if (kind === "table") return t("mazeSet.sheet.tableRule", { table, twice: table * 2, thrice: table * 3 });
  if (kind === "spelling") return t("mazeSet.sheet.spellingRule", { words: words.trim() });
  return printedRule(kind);
}
