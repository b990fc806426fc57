import { signal } from "@preact/signals";
import assert from "node:assert/strict";
import { OnlineSession } from "../../../components/tables/online_session.ts";

/** Six moves reach a watcher whose animations end only when hurried. Gives the version that the board has reached. */
async function shownAfterSixMoves(bot) {
  const answerAt = (version) => ({
    version,
    seats: [],
    players: [{ seat: 0, bot, awaited: true }],
    events: version === 0 ? [] : [{ n: version }],
  });
  const connection = { answer: signal(answerAt(0)), pending: signal(0), isBehind: signal(false) };
  const session = new OnlineSession(connection);
  const stopAnimating = session.animateWith(() => [60_000]);
  session.follow();
  for (let version = 1; version <= 6; version++) {
    connection.answer.value = answerAt(version);
    await new Promise((resolve) => setTimeout(resolve));
  }
  assert.ok(connection.isBehind.value);
  const { version } = session.frame.value;
  stopAnimating();
  return version;
}

Deno.test("a watcher keeps up with people who skip animations, and sees a bot's moves in full", async () => {
  globalThis.document = { hidden: false };
  using _document = { [Symbol.dispose]: () => delete globalThis.document };
  assert.deepEqual([await shownAfterSixMoves(null), await shownAfterSixMoves("normal")], [4, 0]);
});
