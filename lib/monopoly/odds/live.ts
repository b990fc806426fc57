import { seededRandom } from "../../random/mod.ts";
import { settleDebt } from "../rules/debt.ts";
import { type Debt, decisionOf, type View } from "../state.ts";
import { WIN_MODEL } from "./trained.ts";

/** The position once the debts now owed are paid or have ruined someone, which no choice can prevent. */
export function withDebtsSettled(view: View): View {
  if (view.winners || decisionOf(view).type !== "debt") return view;
  const context = { state: structuredClone(view), events: [], random: seededRandom(0) };
  while (context.state.tasks.at(-1)?.type === "debt") settleDebt(context, context.state.tasks.pop() as Debt);
  return context.state;
}

/** Each seat's chance of winning, as players are shown it. */
export function liveOdds(view: View): number[] {
  return WIN_MODEL.oddsOf(withDebtsSettled(view));
}
