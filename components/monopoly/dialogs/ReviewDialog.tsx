import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { type Luck, type Review, reviewOf, type Swing } from "../../../lib/monopoly/odds/review.ts";
import type { Rules } from "../../../lib/monopoly/options.ts";
import { reversedTerms } from "../../../lib/monopoly/rules/trading.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import { profileName } from "../../players/profiles.ts";
import { winsAt } from "../../turns/saved_games.ts";
import type { Session } from "../../turns/session.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { MonopolyToken } from "../board/pieces.tsx";
import { seatMark, type Sentence, sentenceFor, sidesOf, squareMark } from "../narration.ts";
import { useGame } from "../play/controls.ts";
import { SeatName, SentenceText } from "../play/log.tsx";
import type { AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import { money, useTheme } from "../themes/theme.ts";
import { formatPercent } from "../wording.ts";
import { RoundsChart } from "./RoundsChart.tsx";

/** The log's own sentence, unless that reads well only at the time. */
function wordsFor(theme: AnyTheme, rules: Rules, { event, seat }: Swing): Sentence {
  if (event.type === "fellShort" && event.reason.kind === "rent") {
    const [who, square] = [seatMark(event.seat), squareMark(event.reason.square)];
    return t("monopolyDialog.review.owed", { who, square, sum: money(theme, event.amount) });
  }
  if (event.type !== "traded" && event.type !== "offerEnded") return sentenceFor(theme, rules, event)!;
  const terms = event.offer.to === seat ? reversedTerms(event.offer) : event.offer;
  const sides = sidesOf(theme, terms);
  return event.type === "offerEnded"
    ? t("monopolyDialog.review.turnedDown", { who: seatMark(seat), ...sides })
    : t("monopolyDialog.review.traded", { from: seatMark(terms.from), to: seatMark(terms.to), ...sides });
}

/** An event, and the points of chance that it gave or cost a player. */
function SwingLine({ swing, decision }: { swing: Swing; decision?: "best" | "worst" }): JSX.Element {
  const theme = useTheme();
  const { options, players } = useGame().frame;
  const { round, seat, change } = swing;
  return (
    <li class="flex items-center gap-2 py-1 text-sm leading-snug">
      <p class="min-w-0 flex-1 wrap-anywhere">
        <span class="block text-xs font-bold text-soft">
          {t(decision ? `monopolyDialog.review.${decision}Decision` : "monopoly.round", { round })}
        </span>
        <SentenceText sentence={wordsFor(theme, options, swing)} />
      </p>
      {!decision && <MonopolyToken id={players[seat].token} seat={seat} class="size-7" />}
      <b class={`shrink-0 font-display text-lg font-semibold ${change > 0 ? "text-good" : "text-bad"}`}>
        {change > 0 ? "+" : "−"}
        {formatPercent(Math.abs(change))}
        {!decision && <span class="sr-only">{t("monopolyDialog.review.forPlayer", { name: players[seat].name })}</span>}
      </b>
    </li>
  );
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function LuckTable({ luck: { rentPaid, rentReceived, throws, pips, doubles } }: { luck: Luck }): JSX.Element {
  const theme = useTheme();
  const sum = (amount: number): string => money(theme, Math.round(amount));
  const rows: [string, Luck["pips"], (value: number) => string][] = [
    [t("monopolyDialog.review.rentPaid"), rentPaid, sum],
    [t("monopolyDialog.review.rentReceived"), rentReceived, sum],
    [t("monopolyDialog.review.meanThrow"), pips, (total) => formatNumber(total / Math.max(1, throws), ONE_DECIMAL)],
    [t("monopolyDialog.review.doubles", { throws }), doubles, (count) => formatNumber(Math.round(count))],
  ];
  const fortune = rentReceived.actual - rentReceived.expected - rentPaid.actual + rentPaid.expected;
  return (
    <table class="mt-1 w-full text-end text-sm tabular-nums">
      <thead class="text-xs text-soft">
        <tr>
          <th class={`text-start ${fortune < 0 ? "text-bad" : "text-good"}`}>
            {t(fortune < 0 ? "monopolyDialog.review.unlucky" : "monopolyDialog.review.lucky", {
              sum: sum(Math.abs(fortune)),
            })}
          </th>
          <th>{t("monopolyDialog.review.actual")}</th>
          <th>{t("monopolyDialog.review.expected")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, { actual, expected }, format]) => (
          <tr key={label}>
            <th scope="row" class="text-start font-medium">{label}</th>
            <td class="font-bold">{format(actual)}</td>
            <td>{format(expected)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PlayerReview({ seat, best, worst, luck }: Review["players"][number] & { seat: number }): JSX.Element {
  const { players } = useGame().frame;
  return (
    <section class="min-w-0 rounded-2xl border-2 border-line p-2.5">
      <h3 class="flex items-center gap-2 text-lg wrap-anywhere">
        <MonopolyToken id={players[seat].token} seat={seat} class="size-8" />
        <SeatName seat={seat} />
      </h3>
      <ul>
        {best && <SwingLine swing={best} decision="best" />}
        {worst
          ? <SwingLine swing={worst} decision="worst" />
          : <li class="py-1 text-sm text-soft">{t("monopolyDialog.review.noHarm")}</li>}
      </ul>
      <LuckTable luck={luck} />
    </section>
  );
}

function WinsTable(): JSX.Element {
  const rows = winsAt("monopoly");
  if (rows.length === 0) return <p>{t("monopolyDialog.review.noWins")}</p>;
  return (
    <table class="w-full text-end tabular-nums" aria-label={t("monopolyDialog.review.winsHere")}>
      <thead class="text-xs text-soft">
        <tr>
          <th class="text-start">{t("monopolyDialog.review.name")}</th>
          <th>{t("monopolyDialog.review.wins")}</th>
          <th>{t("monopolyDialog.review.games")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, profile, wins, games }) => (
          <tr key={profile?.id ?? name} class="border-t border-line">
            <th scope="row" class="py-1 text-start wrap-anywhere">
              <bdi>{profile?.animal ? profileName(profile) : name}</bdi>
            </th>
            <td class="font-bold">{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WinsDialog(): JSX.Element {
  const { open } = useGame();
  return (
    <Dialog title={t("monopoly.menu.wins")} onClose={() => open(null)}>
      <WinsTable />
    </Dialog>
  );
}

export function ReviewDialog({ session }: { session: Session<MonopolyTypes> }): JSX.Element {
  const log = session.log.value;
  const { frame: { view }, open } = useGame();
  const review = useMemo(() => reviewOf(view, log), [view, log]);
  return (
    <Dialog title={t("monopolyDialog.review.title")} onClose={() => open({ name: "results" })} wide>
      {review
        ? (
          <div class="grid gap-3 sm:grid-cols-2">
            <RoundsChart
              measure="odds"
              history={review.odds.map((odds) => odds.map((chance) => 100 * chance))}
            />
            <section class="min-w-0">
              <h3 class="font-medium">{t("monopolyDialog.review.turningPoints")}</h3>
              <ol>{review.turningPoints.map((swing, index) => <SwingLine key={index} swing={swing} />)}</ol>
              {review.turningPoints.length === 0 && (
                <p class="text-sm text-soft">{t("monopolyDialog.review.noTurningPoints")}</p>
              )}
            </section>
            {review.players.map((player, seat) => <PlayerReview key={seat} seat={seat} {...player} />)}
          </div>
        )
        : <p>{t("monopolyDialog.review.noLog")}</p>}
      <h3 class="mt-4 font-medium">{t("monopoly.menu.wins")}</h3>
      <WinsTable />
    </Dialog>
  );
}
