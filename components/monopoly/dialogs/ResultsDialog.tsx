import type { JSX } from "preact";
import type { MonopolyTypes } from "../../../lib/monopoly/mod.ts";
import { standingsOf } from "../../../lib/monopoly/rules/turns.ts";
import { t } from "../../platform/messages.ts";
import type { Session } from "../../turns/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { MonopolyToken } from "../board/pieces.tsx";
import { winnersSentence } from "../narration.ts";
import { useGame } from "../play/controls.ts";
import { animated } from "../play/preferences.ts";
import { money, useTheme } from "../themes/theme.ts";
import { RoundsChart } from "./RoundsChart.tsx";

export function ResultsDialog({ session }: { session: Session<MonopolyTypes> }): JSX.Element | null {
  const theme = useTheme();
  const { frame: { view, players, held, outcome }, open } = useGame();
  if (!outcome) return null;

  const log = session.log.value;
  const actions = (
    <div class="flex gap-3 max-sm:w-full max-sm:gap-1.5 max-sm:*:flex-auto max-sm:*:px-1">
      <Button onClick={() => open({ name: "review" })}>{t("monopolyDialog.results.review")}</Button>
      <Button onClick={() => open(null)}>{t("monopolyDialog.results.seeBoard")}</Button>
      {(held.length > 0 || session.bots) && (
        <Button kind="primary" onClick={() => session.playAgain()}>{t("monopolyDialog.results.playAgain")}</Button>
      )}
    </div>
  );
  return (
    <Dialog
      title={winnersSentence(outcome.winners.map((seat) => players[seat].name))}
      onClose={() => open(null)}
      actions={actions}
      wide
    >
      {animated.value && <Confetti />}
      <div class="grid items-center gap-4 sm:grid-cols-[2fr_3fr]">
        <ol class="min-w-0" aria-label={t("monopolyDialog.results.standings")}>
          {standingsOf(view, log).map(({ seat, place, worth }) => {
            const { outInRound } = view.players[seat];
            return (
              <li
                key={seat}
                class={`flex items-center gap-2 rounded-2xl px-2 ${
                  place === 1 ? "mb-1 bg-[color-mix(in_srgb,#ffc53d_16%,var(--color-card))] py-2 text-xl" : "py-1 ps-16"
                }`}
              >
                {place === 1 && <Picture name="emoji:trophy" alt="1" class="size-9" />}
                <MonopolyToken
                  id={players[seat].token}
                  seat={seat}
                  class={place === 1 ? "size-14 short:size-9" : "size-8"}
                />
                <p class="min-w-0 flex-1 leading-tight">
                  <bdi class="block truncate font-display font-semibold">{players[seat].name}</bdi>
                  <span class="text-sm">
                    {outInRound === null
                      ? t("monopolyDialog.results.worth", { sum: money(theme, worth) })
                      : t("monopolyDialog.results.outInRound", { round: outInRound })}
                  </span>
                </p>
              </li>
            );
          })}
        </ol>
        <RoundsChart measure="worth" history={log.flatMap((event) => "worths" in event ? [event.worths] : [])} />
      </div>
    </Dialog>
  );
}
