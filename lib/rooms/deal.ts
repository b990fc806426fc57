import { message } from "../messages/message.ts";
import { isOneOf } from "../online/caller.ts";
import { reject, type Rejection } from "../online/rejection.ts";
import { ok, type Result } from "../result.ts";
import { newTable, type SeatPlan } from "../tables/new_table.ts";
import { type AnyGame, type Change, startIfFull } from "../tables/table.ts";
import type { World } from "../turns/mod.ts";
import { type Member, type Room, shownName } from "./room.ts";

const PLAYERS_A_TABLE = 4;

/** As few groups as will hold everyone, which differ by one player at most. */
function groupsOf(members: Member[], { random }: World): Member[][] {
  const shuffled = members.map((member) => ({ member, order: random() })).sort((a, b) => a.order - b.order);
  const count = Math.ceil(members.length / PLAYERS_A_TABLE);
  return [...Map.groupBy(shuffled.map(({ member }) => member), (_, index) => index % count).values()];
}

interface DealPlan {
  game: AnyGame;
  options: unknown;
  roomId: string;
  newTableId(): string;
}

/** A table that has started, at which the members' cookies and tokens hold their seats. A bot joins a lone player. */
function tableFor(room: Room, group: Member[], plan: DealPlan, world: World): Result<Change, Rejection> {
  const seats = group.map((member): SeatPlan => ({ kind: "human", name: shownName(room, member) }));
  const request = { seats: group.length > 1 ? seats : [...seats, { kind: "easy" as const }], options: plan.options };
  const made = newTable(plan.game, request, null, world);
  if (!made.ok) return made;
  const { table } = made.value;
  const held = table.seats.map((seat, index) => ({ ...seat, holder: group[index]?.holder ?? null, arrival: index }));
  return startIfFull(plan.game, { ...table, seats: held, room: plan.roomId }, world);
}

interface Dealt {
  room: Room;
  tables: (Change & { id: string })[];
}

/** Seats the members who are among the `recent` callers. While the room is at its tables, that means the latecomers. */
export function dealOut(room: Room, plan: DealPlan, recent: readonly string[], world: World): Result<Dealt, Rejection> {
  const kept = room.deal?.game === plan.game.id && !room.deal.calledBack ? room.deal.tables : [];
  const waiting = room.members.filter(({ holder, player }) =>
    isOneOf(holder, recent) && !kept.some(({ players }) => players.includes(player))
  );
  if (waiting.length === 0) return reject("too-late", message("room.nobodyWaiting"));
  const deal = { game: plan.game.id, options: plan.options, tables: [...kept], calledBack: false };
  const tables: Dealt["tables"] = [];
  for (const group of groupsOf(waiting, world)) {
    const [made, id] = [tableFor(room, group, plan, world), plan.newTableId()];
    if (!made.ok) return made;
    tables.push({ ...made.value, id });
    deal.tables.push({ id, players: group.map(({ player }) => player) });
  }
  return ok({ room: { ...room, deal }, tables });
}
