import { formatNumber, t } from "../platform/messages.ts";

/** Text that is left out where it does not apply. */
type Optional = string | false | 0 | null | undefined;

/** Whole sentences, one after another. */
export function sentences(...all: Optional[]): string {
  return all.filter(Boolean).join(" ");
}

/** Labels that each stand alone: "Boardwalk, owned by Ada". As a list, German would put "und" between them. */
export function labels(...all: Optional[]): string {
  const [head = "", ...rest] = all.filter((label): label is string => Boolean(label));
  return rest.reduce((first, second) => t("monopoly.labels", { first, second }), head);
}

export function formatPercent(share: number): string {
  return formatNumber(share, { style: "percent" });
}

/** A sum for a small space: no currency, and no mark between thousands until there are five digits. */
export function shortSum(amount: number): string {
  return formatNumber(amount, { useGrouping: "min2" });
}
