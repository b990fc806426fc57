import { message } from "../messages/message.ts";
import type { Translator } from "../messages/translator.ts";
import type { RoundTitle } from "./referee.ts";
import { type Room, type RoomRound, shownName } from "./room.ts";
import type { RunsByPlayer } from "./rounds.ts";
import { makeCsv, textGuard } from "./spreadsheet.ts";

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

/**
 * The best few, those with equal scores together. Below the top step it leaves out at least two, so that nobody is
 * missing alone. Someone with no score may not have played, so they are no company.
 */
export function podiumOf<Player>(players: readonly Player[], score: (player: Player) => number): Player[][] {
  const scores = [...new Set(players.map(score))].filter((points) => points > 0).sort((a, b) => b - a);
  const behind = (points: number): number => players.filter((one) => score(one) > 0 && score(one) < points).length;
  return scores.slice(0, PODIUM_STEPS).filter((points, step) => step === 0 || behind(points) >= 2)
    .map((points) => players.filter((player) => score(player) === points));
}

/** A row for each player who is still in the room. Those who finished behind someone since removed move up. */
export function resultsCsv(
  room: Room,
  records: readonly RoundRecord[],
  translator: Translator,
  locale: string = translator.locale,
): string {
  const asText = textGuard(locale);
  const remaining = new Set(room.members.map(({ player }) => player));
  const placeAmong = (racers: RoundRecord["racers"], place: number): number =>
    racers.filter((participant) =>
      remaining.has(participant.player) && participant.place !== null && participant.place <= place
    )
      .length;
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
    asText(shownName(room, member)),
    member.points,
    ...records.flatMap(({ racers }) => {
      const { points, place, finishMs, moves } = racers.find(({ player }) => player === member.player) ?? {};
      return [
        points,
        place && placeAmong(racers, place),
        typeof finishMs === "number" ? Math.round(finishMs / 1000) : null,
        moves,
      ];
    }),
  ]);
  return makeCsv([headings, ...rows], locale);
}
