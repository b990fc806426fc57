// Six digits that stand for a room's or a table's link.
import { randomInt } from "node:crypto";
import { message } from "../lib/messages/message.ts";
import { browserKey } from "./caller.ts";
import type { Database, Statement } from "./database/database.ts";
import { Refusal } from "./errors.ts";
import { type Calling, clientAddress, type RateLimiter } from "./rate_limit.ts";

export type CodeTarget = { room: string; table: null } | { room: null; table: string };

/** A room's code lasts as long as the room. Tables are kept for weeks, and would use the codes up. */
const TABLE_CODE_MS = 2 * 60 * 60 * 1000;
const MOST_TRIES = 10;

export function claimingCode(code: string, { room, table }: CodeTarget, expiresAt: number | null): Statement {
  return {
    sql: "INSERT INTO join_codes (code, room_id, table_id, expires_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
    values: [code, room, table, expiresAt],
    mustChange: true,
  };
}

/** Offers `store` codes until it has stored one. None starts with a zero, which people leave out. */
export async function withNewCode(store: (code: string) => Promise<boolean>): Promise<string> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const code = String(randomInt(100_000, 1_000_000));
    if (await store(code)) return code;
  }
  throw new Refusal(503, message("joinCode.noneFree"), { "Retry-After": "5" });
}

/** The table's code, which lasts two hours from now. */
export async function tableCode(database: Database, table: string, now: number): Promise<string> {
  const expiresAt = now + TABLE_CODE_MS;
  await database.batch([{
    sql: "UPDATE join_codes SET expires_at = $2 WHERE table_id = $1",
    values: [table, expiresAt],
  }]);
  const [known] = await database.query<{ code: string }>("SELECT code FROM join_codes WHERE table_id = $1", [table]);
  return known?.code ?? withNewCode((code) => database.batch([claimingCode(code, { room: null, table }, expiresAt)]));
}

export async function forgetOldCodes(database: Database, now: number): Promise<void> {
  await database.batch([{ sql: "DELETE FROM join_codes WHERE expires_at < $1", values: [now] }]);
}

export const WRONG_CODE_WINDOW_MS = 15 * 60_000;
/** A class shares an address, and its slips fit well within this. One pupil who keeps guessing stops only themselves. */
const MOST_WRONG = { browser: 20, address: 120 };

export const WRONG_CODE = new Refusal(404, message("joinCode.wrong"));

type Asking = Calling<{ database: Database; wrongCodes: RateLimiter }>;

/** Past the limit even a right code is refused, or the refusal would tell a guesser that theirs was wrong. */
export async function lookUpCode(ctx: Asking, typed: string): Promise<CodeTarget> {
  const { settings, database, wrongCodes } = ctx.state.site;
  const code = typed.normalize("NFKC").replace(/[\s.-]/g, "");
  if (!/^\d{6}$/.test(code)) throw WRONG_CODE;
  const [target] = await database.query<CodeTarget>(
    'SELECT room_id AS room, table_id AS "table" FROM join_codes WHERE code = $1',
    [code],
  );
  // Nothing is awaited from here on, so guesses sent together are still counted one by one.
  const [browser, now] = [browserKey(ctx.req), Date.now()];
  const limits = new Map([[clientAddress(ctx), MOST_WRONG.address]]);
  if (browser) limits.set(browser, MOST_WRONG.browser);
  const wait = Math.max(...limits.entries().map(([key, most]) => wrongCodes.waitFor(key, most, now)));
  if (wait > 0 && settings.rateLimits) {
    const reason = message("joinCode.tooManyWrong", { minutes: Math.ceil(wait / 60) });
    throw new Refusal(429, reason, { "Retry-After": String(wait) });
  }
  if (target) return target;
  for (const [key, most] of limits) wrongCodes.take(key, most, now);
  throw WRONG_CODE;
}
