import type { RuleContext } from "../actions.ts";
import type { Party } from "../events.ts";
import type { Debt, Reason, State } from "../state.ts";

function credit(state: State, party: Party, amount: number): void {
  if (typeof party === "number") state.players[party].cash += amount;
  else if (party === "pot") state.pot += amount;
}

/** For money that the payer is known to have. */
export function pay({ state, events }: RuleContext, from: Party, to: Party, amount: number, reason: Reason): void {
  if (amount === 0) return;
  credit(state, from, -amount);
  credit(state, to, amount);
  events.push({ type: "paid", from, to, amount, reason });
}

/** Bills a seat. It is paid as soon as they have the cash, and play waits until then. */
export function charge(
  { state }: RuleContext,
  seat: number,
  creditors: number[],
  amount: number,
  reason: Reason,
): void {
  if (amount > 0) state.tasks.push({ type: "debt", seat, creditors, amount, reason });
}

export function totalOf({ creditors, amount }: Debt): number {
  return amount * Math.max(1, creditors.length);
}

export function debtsOf({ tasks }: State, seat: number): Debt[] {
  return tasks.filter((task): task is Debt => task.type === "debt" && task.seat === seat);
}

/** Who takes a payment that is owed to no player. */
export function collectorOf({ options }: State, { kind }: Reason): Party {
  return options.parkingPot && (kind === "tax" || kind === "fine" || kind === "card") ? "pot" : "bank";
}

export function payDebt(context: RuleContext, { seat, creditors, amount, reason }: Debt): void {
  if (creditors.length === 0) pay(context, seat, collectorOf(context.state, reason), amount, reason);
  for (const creditor of creditors) pay(context, seat, creditor, amount, reason);
}

/**
 * A typed sum of money, which may have a currency sign, spaces or the locale's mark between its thousands, and no cents:
 * "$1,250.00" in English, "1.250,00 $" in German. Nothing typed is 0. Null for anything else, such as "12.50" or "-5",
 * which must not be read as another sum.
 */
export function parseAmount(text: string, locale: string): number | null {
  const typed = text.normalize("NFKC").trim();
  if (typed === "") return 0;
  const [group, decimal] = (10_000.5).toLocaleString(locale).normalize("NFKC").match(/\D/g)!;
  const sign = "(?:[A-Z]{0,2}\\p{Sc})?";
  const sum = `^${sign}\\s*(\\d+|\\d{1,3}(?:[${group} ]\\d{3})+)(?:[${decimal}]0{0,2})?\\s*${sign}$`;
  const digits = typed.match(new RegExp(sum, "u"))?.[1];
  return digits === undefined ? null : Number(digits.replace(/\D/g, ""));
}
