import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { MonopolyToken } from "../board/pieces.tsx";
import { formatPercent, labels } from "../wording.ts";
import { useGame } from "./controls.ts";

/** A smaller share has room for its figure only. */
const LEAST_WITH_TOKEN = 0.18;

/** Each player's chance of winning, as their part of one bar. */
export function OddsBar({ odds }: { odds: number[] }): JSX.Element {
  const { players } = useGame().frame;
  // Nothing is certain until it is over.
  const inPercent = (chance: number): string =>
    formatPercent(chance % 1 === 0 ? chance : Math.max(0.01, Math.min(chance, 0.99)));
  const inWords = odds.map((chance, seat) =>
    t("monopoly.odds.of", { name: players[seat].name, chance: inPercent(chance) })
  );
  return (
    <div
      class="flex h-4 gap-px overflow-hidden rounded-full ring ring-line big:h-7 mono-narrow:h-5"
      role="img"
      aria-label={t("monopoly.odds.all", { chances: labels(...inWords) })}
    >
      {odds.map((chance, seat) =>
        chance > 0 && (
          <span
            key={seat}
            class="flex min-w-fit basis-0 items-center justify-center gap-1 px-0.5 first:ps-1.5 last:pe-1.5 bg-(--mono-seat) text-xs font-extrabold text-(--mono-on-seat) inset-ring inset-ring-white/25 transition-[flex-grow] duration-500 big:text-sm mono-narrow:text-xs"
            style={{ flexGrow: 100 * chance }}
            title={inWords[seat]}
            data-seat={seat}
          >
            {chance >= LEAST_WITH_TOKEN && (
              <MonopolyToken id={players[seat].token} seat={seat} class="size-4 big:size-6 mono-narrow:size-4" />
            )}
            {inPercent(chance)}
          </span>
        )
      )}
    </div>
  );
}
