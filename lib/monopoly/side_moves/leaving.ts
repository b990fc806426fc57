import { isPayable } from "../decisions/debt.ts";
import { debtsOf, payDebt, totalOf } from "../money.ts";
import { raiseCash } from "../raising.ts";
import { goBankrupt, retire } from "../retirement.ts";
import type { Rule } from "../rule.ts";

/** Debts are settled first, so that leaving neither cheats a creditor nor makes them a gift. */
export const leaveRule: Rule<"leave"> = {
  perform(play, { seat }) {
    for (const debt of debtsOf(play.state, seat)) {
      if (!isPayable(play.state, debt)) return goBankrupt(play, debt);
      raiseCash(play, seat, totalOf(debt));
      payDebt(play, debt);
    }
    retire(play, seat, { bankrupt: false, heir: null });
  },
};
