import { message } from "../messages/message.ts";
import { isOneOf } from "../online/caller.ts";
import { reject, type Rejection } from "../online/rejection.ts";
import { shuffled } from "../random/mod.ts";
import { ok, type Result } from "../result.ts";
import { awaitArrivals } from "../tables/absence.ts";
import { newTable, type SeatPlan } from "../tables/new_table.ts";
import { botName, namesBeside, VACATED } from "../tables/seating.ts";
import { type AnyGame, type Change, startIfFull, type Table, withSeat } from "../tables/table.ts";
import type { World } from "../turns/mod.ts";
import { unusedName } from "../turns/player.ts";
import { type Member, memberFor, type Room, shownName, type TableDeal } from "./room.ts";

const PLAYERS_A_TABLE = 4;
/** Latecomers add tables to a deal, and could go on doing so as others were removed. */
const MOST_TABLES = 60;

/** As few groups as will hold everyone, which differ by one player at most. */
function groupsOf(members: Member[], { random }: World): Member[][] {
  const count = Math.ceil(members.length / PLAYERS_A_TABLE);
  const order = shuffled(random, members);
  return Array.from({ length: count }, (_, group) => order.filter((_, index) => index % count === group));
}

interface DealPlan {
  game: AnyGame;
  options: unknown;
  roomId: string;
  newTableId(): string;
}

/** Makes the room's host the table's, and notes whose each seat is, since a seat can move to another device. */
export function linkedToRoom(table: Table, room: Room): Table {
  const seats = table.seats.map((seat) => ({
    ...seat,
    member: (memberFor(room, seat.holder?.token ?? null) ?? memberFor(room, seat.holder?.browser ?? null))?.player,
  }));
  return { ...table, seats, roomHost: room.host };
}

/** A table that has started, at which the members' cookies and tokens hold their seats. A bot joins a lone player. */
function tableFor(room: Room, group: Member[], plan: DealPlan, world: World): Result<Change, Rejection> {
  const seats = group.map((member): SeatPlan => ({ kind: "human", name: shownName(room, member) }));
  const request = { seats: group.length > 1 ? seats : [...seats, { kind: "easy" as const }], options: plan.options };
  const made = newTable(plan.game, request, null, world);
  if (!made.ok) return made;
  const { table } = made.value;
  const held = table.seats.map((seat, index) => {
    const { holder = null, animal } = group[index] ?? {};
    return { ...seat, holder, animal, arrival: index };
  });
  return startIfFull(plan.game, linkedToRoom({ ...table, seats: held, room: plan.roomId }, room), world);
}

interface Dealt {
  room: Room;
  tables: (Change & { id: string })[];
}

/** Seats the members who are among the `recent` callers. While the room is at its tables, that means the latecomers. */
export function dealOut(room: Room, plan: DealPlan, recent: readonly string[], world: World): Result<Dealt, Rejection> {
  const kept = room.deal?.game === plan.game.id && !room.deal.calledBack ? room.deal.tables : [];
  if (kept.length >= MOST_TABLES) return reject("too-late", message("room.mostTables", { most: MOST_TABLES }));
  const waiting = room.members.filter(({ holder, player }) =>
    isOneOf(holder, recent) && !kept.some(({ players }) => players.includes(player))
  );
  if (waiting.length === 0) return reject("too-late", message("room.nobodyWaiting"));
  const listed = [...kept];
  const tables: Dealt["tables"] = [];
  for (const group of groupsOf(waiting, world)) {
    const [made, id] = [tableFor(room, group, plan, world), plan.newTableId()];
    if (!made.ok) return made;
    tables.push({ ...made.value, id });
    listed.push({ id, players: group.map(({ player }) => player) });
  }
  // The options as the game read them, since what was sent may hold anything.
  const deal = { game: plan.game.id, options: tables[0].table.options, tables: listed, calledBack: false };
  return ok({ room: { ...room, deal }, tables });
}

/** A bot plays on under a name of its own, since the name may be why the player was removed. */
function withoutMember(table: Table, index: number): Table {
  const { holder, name } = table.seats[index];
  const freed = holder ? [...table.freed, { holder, name, expected: false }] : table.freed;
  const replaced = { ...VACATED, bot: "normal" as const, name: botName(namesBeside(table, index)), member: undefined };
  return withSeat({ ...table, freed }, index, replaced);
}

/** What a change to a room does to one of its tables: new names and devices, removals, and the call back and forth. */
export function followRoom(table: Table, before: Room, room: Room, now: number): Table {
  const calledBack = room.deal?.calledBack;
  let next = before.deal?.calledBack === calledBack ? table : { ...awaitArrivals(table, now), calledBack };
  if (room.host.token !== before.host.token) next = { ...next, roomHost: room.host };
  for (const [index, seat] of table.seats.entries()) {
    if (seat.member === undefined) continue;
    const member = room.members.find(({ player }) => player === seat.member);
    const heldBefore = before.members.find(({ player }) => player === seat.member)?.holder;
    if (member && seat.holder && member.holder.token !== heldBefore?.token) {
      next = withSeat(next, index, { holder: member.holder });
    }
    const name = member && unusedName(shownName(room, member), namesBeside(next, index));
    if (name !== seat.name) next = name ? withSeat(next, index, { name }) : withoutMember(next, index);
  }
  return next;
}

/** The deal, with each table replaced by the last of its rematches. */
export function withLatestTables(deal: TableDeal, tables: ReadonlyMap<string, Table>): TableDeal {
  const latest = (id: string): string => tables.get(id)?.rematch ? latest(tables.get(id)!.rematch!) : id;
  return { ...deal, tables: deal.tables.map((listed) => ({ ...listed, id: latest(listed.id) })) };
}
