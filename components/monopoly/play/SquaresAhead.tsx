// The next twelve squares: listed in the middle of a small board, and marked at their edges on a large one.
import { Fragment, type JSX } from "preact";
import { deedAt, isDeed } from "../../../lib/monopoly/board.ts";
import { chanceOfLanding, chargeAhead, HIGHEST_THROW, squareAhead } from "../../../lib/monopoly/landing.ts";
import { obtainableBy } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { isRuinous } from "../../../lib/monopoly/moments.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { gridAreaOf, placeAtEdge } from "../board/geometry.ts";
import { MonopolyToken } from "../board/pieces.tsx";
import { pictureOf, squareNameOf, useTheme } from "../themes/theme.ts";
import { formatPercent } from "../wording.ts";
import { useGame } from "./controls.ts";

interface SquareAhead {
  steps: number;
  square: number;
  chance: number;
  charge: number;
  /** The charge would be ruinous, or more than the player could raise. */
  danger: boolean;
}

function squaresAhead(view: View): SquareAhead[] {
  const seat = view.turn;
  return Array.from({ length: HIGHEST_THROW }, (_, index) => {
    const steps = index + 1;
    const charge = chargeAhead(view, seat, steps);
    const chance = chanceOfLanding(view, seat, steps);
    const danger = chance > 0 && (isRuinous(view, seat, charge) || charge > obtainableBy(view, seat));
    return { steps, square: squareAhead(view, seat, steps), chance, charge, danger };
  });
}

/** What landing there would cost, in a word or a bare sum, which leaves room for the name. */
function Cost({ view, square, charge }: { view: View } & SquareAhead): JSX.Element {
  if (charge > 0) return <b class="font-extrabold">−{formatNumber(charge)}</b>;
  if (!isDeed(square)) return <span />;
  if (view.owners[square] === null) {
    const sum = formatNumber(deedPrice(view.options, square));
    return (
      <span class="flex items-center gap-px">
        <Icon name="lucide:tag" class="size-[0.85em]" />
        <span class="sr-only">{t("monopoly.board.forSale", { sum })}</span>
        <span aria-hidden="true">{sum}</span>
      </span>
    );
  }
  return <span>{t(view.mortgaged[square] ? "monopoly.ahead.noRent" : "monopoly.ahead.own")}</span>;
}

/** A long name is set closer before its end is cut off. */
function FittedName({ square }: { square: number }): JSX.Element {
  const name = squareNameOf(useTheme(), square);
  return (
    <span class="@container">
      <span
        class={`block truncate py-0.5 tracking-[clamp(-0.08em,100cqw/var(--letters)-0.58em,-0.025em)] ${
          isDeed(square) ? "font-bold" : ""
        }`}
        style={{ "--letters": name.length }}
        data-name
      >
        {name}
      </span>
    </span>
  );
}

export function AheadList({ view }: { view: View }): JSX.Element {
  const theme = useTheme();
  const { players } = useGame().frame;
  return (
    <ol class="mono-ahead" aria-label={t("monopoly.ahead.title", { name: players[view.turn].name })}>
      {squaresAhead(view).map((ahead) => {
        const { steps, square, chance, danger } = ahead;
        const owner = view.owners[square];
        return (
          <li key={steps} data-danger={danger || undefined}>
            <span class="text-right font-bold">{steps}</span>
            {isDeed(square)
              ? (
                <span
                  class="h-[80%] rounded-xs bg-(--mono-group) ring ring-current/50"
                  data-group={deedAt(square).group}
                />
              )
              : <Picture name={pictureOf(theme, square)} class="-ml-[0.2em] size-[1em] max-w-none" />}
            <FittedName square={square} />
            <span class="flex items-center">
              {owner !== null && (
                <>
                  <MonopolyToken id={players[owner].token} seat={owner} class="size-[1.35em]" />
                  <span class="sr-only">{t("monopoly.board.ownedBy", { name: players[owner].name })}</span>
                </>
              )}
            </span>
            <Cost view={view} {...ahead} />
            <span class="text-right tabular-nums">{chance > 0 ? formatPercent(chance) : "–"}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function AheadMarks({ view }: { view: View }): JSX.Element {
  return (
    <div class="contents" aria-hidden="true">
      {squaresAhead(view).filter(({ chance }) => chance > 0).map(({ square, chance, danger }) => {
        const visitors = view.players.filter((player, seat) => player.square === square && isIn(view, seat));
        const { x, y } = placeAtEdge(square, visitors.length);
        return (
          <Fragment key={square}>
            {danger && <span class="mono-danger" style={{ gridArea: gridAreaOf(square) }} />}
            <span class="mono-chance" style={{ "--x": x, "--y": y }} data-danger={danger || undefined}>
              {formatPercent(chance)}
            </span>
          </Fragment>
        );
      })}
    </div>
  );
}
