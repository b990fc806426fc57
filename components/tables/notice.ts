import { isGone } from "../../client/tables/api.ts";
import type { TableConnection } from "../../client/tables/connection.ts";
import type { TableRequest } from "../../lib/tables/requests.ts";

export interface Notice {
  text: string;
  /** Seconds left, which are shown but not read out each time. */
  countdown?: number;
  action?: { label: string; run(): void };
}

/** The one thing about the table that most needs saying. */
export function noticeFor(connection: TableConnection, now: number): Notice | null {
  const { seats, players, status, rematch } = connection.answer.value;
  const [trouble, refusal] = [connection.trouble.value, connection.refusal.value];
  const asking = (label: string, request: TableRequest): Notice["action"] => ({
    label,
    run: () => connection.request(request),
  });

  if (trouble && isGone(trouble)) {
    return { text: trouble.sentence, action: { label: "Home", run: () => location.assign("/") } };
  }
  if (trouble) {
    const waiting = connection.pending.value > 0;
    return { text: waiting ? "Reconnecting… Your move is waiting to be sent." : "Reconnecting… The game is safe." };
  }
  if (refusal) return { text: refusal, action: { label: "OK", run: () => connection.refusal.value = null } };
  if (rematch) {
    return {
      text: "A rematch has begun.",
      action: { label: "Join it", run: () => connection.goToRematch() },
    };
  }
  if (status !== "playing") return null;

  const minded = players.find(({ yours, minded }) => yours && minded);
  if (minded) {
    const action = asking("Take it back", { type: "take-back", seat: minded.seat });
    return { text: `A bot is minding ${minded.name}'s seat.`, action };
  }
  const counting = players.find(({ handOverAt }) => handOverAt !== null);
  if (counting) {
    return {
      text: `A bot takes over for ${counting.name} in`,
      countdown: Math.max(0, Math.ceil((counting.handOverAt! - now) / 1000)),
      action: counting.yours ? asking("I'm here!", { type: "take-back", seat: counting.seat }) : undefined,
    };
  }
  const empty = players.find(({ open }) => open);
  if (empty && seats.length === 0) {
    const run = (): unknown => connection.sit({ name: empty.name, piece: empty.piece });
    return { text: `${empty.name}'s seat is free.`, action: { label: "Take it", run } };
  }
  const overdue = players.find(({ yours, handOverAllowedAt }) => !yours && now >= (handOverAllowedAt ?? Infinity));
  if (overdue && seats.length > 0) {
    const action = asking("Let a bot play", { type: "hand-over", seat: overdue.seat });
    return { text: `Still waiting for ${overdue.name}.`, action };
  }
  return null;
}
