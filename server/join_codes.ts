// Digits that stand for a link: 6 for a room or a table, 12 for homework, and 15 for one person's place in a room.
import { createHmac, randomInt, scrypt } from "node:crypto";
import { message } from "../lib/messages/message.ts";
import { browserKey } from "./caller.ts";
import type { Database, Statement } from "./database/database.ts";
import { Refusal } from "./errors.ts";
import { type Calling, clientAddress, limitRate, type RateLimiter } from "./rate_limit.ts";

export type CodeTarget = { room: string; table: null } | { room: null; table: string };

const [LONG_DIGITS, PERSONAL_DIGITS] = [12, 15];

/** A room's code lasts as long as the room. Tables and homework are kept for weeks, and would use the short codes up. */
const SHORT_CODE_MS = 2 * 60 * 60 * 1000;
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
  const expiresAt = now + SHORT_CODE_MS;
  await database.batch([{
    sql: "UPDATE join_codes SET expires_at = $2 WHERE table_id = $1",
    values: [table, expiresAt],
  }]);
  const [known] = await database.query<{ code: string }>("SELECT code FROM join_codes WHERE table_id = $1", [table]);
  return known?.code ?? withNewCode((code) => database.batch([claimingCode(code, { room: null, table }, expiresAt)]));
}

export function newLongCode(): string {
  return String(randomInt(10 ** (LONG_DIGITS - 1), 10 ** LONG_DIGITS));
}

export function isLongCode(code: string): boolean {
  return code.length === LONG_DIGITS;
}

/** The `short` one lasts two hours more, for those who are still copying it from the board. */
export function lengtheningCode(room: string, short: string, long: string, now: number): Statement[] {
  return [
    claimingCode(long, { room, table: null }, null),
    { sql: "UPDATE join_codes SET expires_at = $2 WHERE code = $1", values: [short, now + SHORT_CODE_MS] },
  ];
}

/** Always the same for one `secret` and `subject`, and not to be worked out without the secret. */
export function personalCode(secret: string, subject: string): string {
  const least = 10n ** BigInt(PERSONAL_DIGITS - 1);
  return String(least + createHmac("sha256", secret).update(subject).digest().readBigUInt64BE() % (9n * least));
}

/** Fifteen digits could all be tried against a fast hash. It has no salt, since the code alone must find its row. */
export function hashPersonalCode(code: string): Promise<string> {
  return new Promise((resolve, reject) =>
    scrypt(
      code,
      "personal code",
      24,
      { N: 1024 },
      (error, hash) => error ? reject(error) : resolve(hash.toString("base64url")),
    )
  );
}

/** Each device that asks makes another code for a person. What pupils ask for never pushes out a printed slip. */
const MOST_CODES_A_PERSON = 5;

export function storingPersonalCodes(
  room: string,
  codes: { player: number; hash: string }[],
  byHost: boolean,
  roomVersion: number,
): Statement[] {
  const storing = codes.map(({ player, hash }) => ({
    sql: `INSERT INTO join_codes (room_id, code, player, by_host, room_version) VALUES ($1, $2, $3, $4, $5)
      ON CONFLICT (code) DO UPDATE SET room_version = excluded.room_version`,
    values: [room, hash, player, Number(byHost), roomVersion],
  }));
  const sql = `DELETE FROM join_codes WHERE code IN (SELECT code FROM (
    SELECT code, row_number() OVER (PARTITION BY player, by_host ORDER BY room_version DESC) AS age
    FROM join_codes WHERE room_id = $1 AND player IS NOT NULL) AS aged WHERE age > ${MOST_CODES_A_PERSON})`;
  return [...storing, { sql, values: [room] }];
}

export function forgettingPersonalCodes(room: string, player: number): Statement {
  return { sql: "DELETE FROM join_codes WHERE room_id = $1 AND player = $2", values: [room, player] };
}

export async function forgetOldCodes(database: Database, now: number): Promise<void> {
  await database.batch([{ sql: "DELETE FROM join_codes WHERE expires_at < $1", values: [now] }]);
}

export const WRONG_CODE_WINDOW_MS = 15 * 60_000;
/** A class shares an address, and its slips fit well within this. One pupil who keeps guessing stops only themselves. */
const MOST_WRONG = { browser: 20, address: 120 };

export const WRONG_CODE = new Refusal(404, message("joinCode.wrong"));

type Asking = Calling<{ database: Database; wrongCodes: RateLimiter; rateLimiter: RateLimiter }>;

/** Only a personal code has a `player`. */
type FoundCode = CodeTarget & { player: number | null };

/** Past the limit even a right code is refused, or the refusal would tell a guesser that theirs was wrong. */
export async function lookUpCode(ctx: Asking, typed: string): Promise<FoundCode> {
  const { settings, database, wrongCodes } = ctx.state.site;
  const code = typed.normalize("NFKC").replace(/[\s.-]/g, "");
  if (!/^\d+$/.test(code) || ![6, LONG_DIGITS, PERSONAL_DIGITS].includes(code.length)) throw WRONG_CODE;
  const browser = browserKey(ctx.req);
  const limits = new Map([[clientAddress(ctx), MOST_WRONG.address]]);
  if (browser) limits.set(browser, MOST_WRONG.browser);
  const requireGuessesLeft = (): void => {
    const wait = Math.max(...limits.entries().map(([key, most]) => wrongCodes.waitFor(key, most, Date.now())));
    if (wait === 0 || !settings.rateLimits) return;
    const reason = message("joinCode.tooManyWrong", { minutes: Math.ceil(wait / 60) });
    throw new Refusal(429, reason, { "Retry-After": String(wait) });
  };
  requireGuessesLeft();
  const isPersonal = code.length === PERSONAL_DIGITS;
  if (isPersonal) limitRate(ctx, "personalCodes");
  const [target] = await database.query<FoundCode>(
    'SELECT room_id AS room, table_id AS "table", player FROM join_codes WHERE code = $1',
    [isPersonal ? await hashPersonalCode(code) : code],
  );
  // Nothing is awaited from here on, so guesses sent together are still counted one by one.
  requireGuessesLeft();
  if (target) return target;
  for (const [key, most] of limits) wrongCodes.take(key, most, Date.now());
  throw WRONG_CODE;
}
