import { message } from "../messages/message.ts";
import type { Translator } from "../messages/translator.ts";
import type { RoundTitle } from "./referee.ts";
import { type Room, type RoomRound, shownName } from "./room.ts";
import type { RunsByPlayer } from "./rounds.ts";

/** What is kept of a round once it has ended. */
export interface RoundRecord {
  format: 2;
  round: number;
  title: RoundTitle;
  racers: { player: number; place: number | null; finishMs: number | null; moves: number; points: number }[];
}

export function recordOf({ number, title, racers }: RoomRound, runs: RunsByPlayer): RoundRecord {
  return {
    format: 2,
    round: number,
    title,
    racers: racers.map(({ player, place, finishMs, points }) => (
      { player, place, finishMs, moves: runs.get(player)?.moves ?? 0, points: points! }
    )),
  };
}

const PODIUM_STEPS = 3;

/** The best few, those with equal scores together. Nobody with the lowest score is on it, unless everyone has that. */
export function podiumOf<Player>(players: readonly Player[], score: (player: Player) => number): Player[][] {
  const steps = [...Map.groupBy(players, score)].sort(([a], [b]) => b - a);
  return steps.slice(0, Math.min(PODIUM_STEPS, Math.max(1, steps.length - 1)))
    .filter(([points]) => points > 0).map(([, level]) => level);
}

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT =
  /^[^\p{L}\p{Extended_Pictographic}]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;

function csvField(value: string | number | null | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${(NOT_PLAIN_TEXT.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/**
 * A row for each player. Excel needs the byte order mark to read UTF-8, and where a comma marks decimals it expects
 * semicolons between fields.
 */
export function resultsCsv(
  room: Room,
  records: readonly RoundRecord[],
  translator: Translator,
  decimalMark = ".",
): string {
  const headings = [
    message("results.name"),
    message("results.points"),
    ...records.flatMap(({ round, title }) => [
      message("results.roundPoints", { round, title }),
      message("results.roundPlace", { round }),
      message("results.roundSeconds", { round }),
      message("results.roundMoves", { round }),
    ]),
  ].map((heading) => translator.text(heading));
  const rows = room.members.toSorted((a, b) => b.points - a.points).map((member) => [
    shownName(room, member),
    member.points,
    ...records.flatMap(({ racers }) => {
      const { points, place, finishMs, moves } = racers.find(({ player }) => player === member.player) ?? {};
      return [points, place, typeof finishMs === "number" ? Math.round(finishMs / 1000) : null, moves];
    }),
  ]);
  const lines = [headings, ...rows].map((row) => `${row.map(csvField).join(decimalMark === "," ? ";" : ",")}\r\n`);
  return `\uFEFF${lines.join("")}`;
}
