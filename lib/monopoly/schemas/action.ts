import * as v from "valibot";
import type { Schema } from "../../parse.ts";
import type { Action } from "../actions.ts";
import { bundle, count, deed, money, seat } from "./parts.ts";

export const actionSchema: Schema<Action> = v.variant("type", [
  v.object({ type: v.picklist(["throw", "payFine", "useCard", "endTurn"]), seat }),
  v.object({ type: v.picklist(["raiseAndPay", "goBankrupt", "keepMortgages"]), seat }),
  v.object({ type: v.picklist(["callTime", "playOn", "leave"]), seat }),
  v.object({ type: v.picklist(["buy", "decline", "clearMortgage"]), seat, square: deed }),
  v.object({ type: v.picklist(["build", "sell", "mortgage", "redeem"]), seat, square: deed }),
  v.object({ type: v.literal("sellDown"), seat, square: deed, keep: count }),
  v.object({ type: v.literal("bid"), seat, auction: count, amount: money, square: deed }),
  v.object({ type: v.literal("pass"), seat, auction: count }),
  v.object({ type: v.literal("offer"), seat, to: seat, give: bundle, take: bundle }),
  v.object({ type: v.literal("counter"), seat, offer: count, give: bundle, take: bundle }),
  v.object({ type: v.picklist(["accept", "refuse", "withdraw"]), seat, offer: count }),
]);
