import type { JSX } from "preact";
import { deedAt, GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import { currentRent } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { t } from "../../platform/messages.ts";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { figureOn } from "../board/Board.tsx";
import { BuildingIcons, Coins, MonopolyToken, MOST_COINS } from "../board/pieces.tsx";
import { money, paletteStyle, pictureOf, squareNameOf, useTheme } from "../themes/theme.ts";
import type { MonopolyAnimation } from "./animation.ts";
import { CentreCard, ThrownDice } from "./CentreCard.tsx";
import { playableSeats, useGame } from "./controls.ts";

function HeldDeed({ view, square }: { view: View; square: number }): JSX.Element {
  const theme = useTheme();
  const { open } = useGame();
  const rent = !view.mortgaged[square] && currentRent(view, square);
  return (
    <button
      type="button"
      class="flex h-26 w-21 shrink-0 flex-col items-center overflow-hidden rounded-lg bg-[#fffdf6] pb-0.5 text-xs/3 font-bold text-[#1e1812] shadow-card ring ring-black/30 short:h-20"
      data-group={deedAt(square).group}
      onClick={() => open({ name: "square", square })}
    >
      <span class="flex h-5.5 w-full shrink-0 items-center justify-center gap-1 bg-(--mono-group) text-(--mono-on-group) *:[--building:0.9rem]">
        <i class="mono-symbol w-3" />
        {view.levels[square] > 0 && <BuildingIcons level={view.levels[square]} />}
      </span>
      <Picture name={pictureOf(theme, square)} class="my-0.5 min-h-0 w-8 flex-1 short:hidden" />
      <span class="my-auto line-clamp-2 shrink-0 pb-0.5 tracking-tight wrap-anywhere">
        {squareNameOf(theme, square)}
      </span>
      {rent
        ? view.options.junior
          ? <Coins amount={rent.amount} across={8} class="text-[0.55rem]" />
          : <b class="text-sm/4 font-extrabold">{figureOn(view, square)}</b>
        : <Icon name="lucide:lock" class="size-4" />}
    </button>
  );
}

/** What a player holds while the board is on the TV: cash, dice, the card that has come up, and deeds. */
export function PlayerHand({ animation }: { animation: MonopolyAnimation }): JSX.Element {
  const theme = useTheme();
  const { frame } = useGame();
  const shown = animation.shown.value;
  const { view } = shown;
  const seat = playableSeats(frame)[0] ?? frame.held[0];
  const { cash, jailTries } = view.players[seat];
  const deeds = GROUPS.flatMap((group) => SETS[group]).filter((square) => view.owners[square] === seat);
  return (
    <section
      class="mono-stage"
      style={paletteStyle(theme)}
      aria-label={t("monopoly.hand.title", { name: frame.players[seat].name })}
      data-seat={seat}
    >
      <div class="mono-view flex touch-auto! flex-col overflow-clip rounded-2xl bg-[radial-gradient(circle_at_50%_45%,#fff4,transparent_70%)] bg-(--mono-seat) text-(--mono-on-seat)">
        <p class="flex items-center justify-center gap-2 pt-2 font-display text-4xl font-semibold short:pt-1 short:text-2xl">
          <MonopolyToken
            id={frame.players[seat].token}
            seat={seat}
            jailed={jailTries !== null}
            class="size-12 short:size-9"
          />
          {view.options.junior
            ? (
              <>
                {cash}
                <Coins amount={Math.min(cash, MOST_COINS)} across={10} class="text-base" />
              </>
            )
            : money(theme, cash)}
        </p>
        <div class="mono-middle static! grid contain-none! min-h-0 flex-1 place-items-center">
          <span data-party="bank" />
          <div class="mono-centred">
            <ThrownDice shown={shown} throws={animation.throws.value} />
          </div>
          <div class="mono-centre-card top-14! bottom-12! short:top-10! short:bottom-1!">
            <CentreCard shown={shown} />
          </div>
        </div>
        <div class="flex gap-1.5 overflow-x-auto p-2 *:first:ms-auto *:last:me-auto">
          {deeds.map((square) => <HeldDeed key={square} view={view} square={square} />)}
          {deeds.length === 0 && (
            <p class="rounded-full bg-card px-3 py-1 font-bold text-ink">{t("monopoly.deeds.none")}</p>
          )}
        </div>
      </div>
    </section>
  );
}
