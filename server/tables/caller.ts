import type { Context } from "fresh";
import type { Caller } from "../../lib/tables/table.ts";
import type { State } from "../define.ts";
import { browserKey } from "../guards/browser.ts";
import { Refusal } from "../guards/refusal.ts";
import { hashSecret } from "../secrets.ts";
import type { Tables } from "./tables.ts";

/** A Bearer token stands alone: with one, the cookie's seats don't count. */
export function callerOf(req: Request): Caller {
  const token = req.headers.get("Authorization")?.match(/^Bearer\s+(\S+)$/i)?.[1];
  return token ? hashSecret(token) : browserKey(req);
}

export function tablesOf({ state }: Context<State>): Tables {
  if (!state.site.settings.tables) throw new Refusal(404, "Online tables are turned off on this site.");
  return state.site.tables;
}
