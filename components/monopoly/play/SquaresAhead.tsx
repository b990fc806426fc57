// The squares that the next throw can reach: the dangerous ones, and with Live odds the chance of each.
import { Fragment, type JSX } from "preact";
import { deedAt, isDeed } from "../../../lib/monopoly/board.ts";
import { chanceOfLanding, chargeAhead, HIGHEST_THROW, squareAhead } from "../../../lib/monopoly/landing.ts";
import { obtainableBy } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { isRuinous } from "../../../lib/monopoly/moments.ts";
import { isIn } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/Picture.tsx";
import { gridAreaOf, placeAtEdge } from "../board/geometry.ts";
import { SetBadge } from "../board/pieces.tsx";
import { money, useTheme } from "../themes/theme.ts";
import { formatPercent } from "../wording.ts";

export interface SquareAhead {
  steps: number;
  square: number;
  chance: number;
  charge: number;
  /** The charge would be ruinous, or more than the player could raise. */
  danger: boolean;
}

export function squaresAhead(view: View): SquareAhead[] {
  const seat = view.turn;
  return Array.from({ length: HIGHEST_THROW }, (_, index) => {
    const steps = index + 1;
    const charge = chargeAhead(view, seat, steps);
    const chance = chanceOfLanding(view, seat, steps);
    const danger = isRuinous(view, seat, charge) || charge > obtainableBy(view, seat);
    return { steps, square: squareAhead(view, seat, steps), chance, charge, danger };
  }).filter(({ chance }) => chance > 0);
}

/** The worst that the throw could bring, which may be out of sight. */
export function DangerBadge({ ahead }: { ahead: SquareAhead[] }): JSX.Element | null {
  const theme = useTheme();
  const [worst] = ahead.filter(({ danger }) => danger).sort((a, b) => b.charge - a.charge);
  if (!worst) return null;
  return (
    <p data-danger>
      <Icon name="lucide:triangle-alert" class="size-[1.1em]" />
      {t("monopoly.ahead.danger", { sum: money(theme, worst.charge), steps: worst.steps })}
      {isDeed(worst.square) && <SetBadge group={deedAt(worst.square).group} />}
    </p>
  );
}

export function AheadMarks(
  { view, ahead, withChances }: { view: View; ahead: SquareAhead[]; withChances: boolean },
): JSX.Element {
  return (
    <div class="contents" aria-hidden="true">
      <span class="mono-here" style={{ gridArea: gridAreaOf(view.players[view.turn].square) }} data-seat={view.turn} />
      {ahead.map(({ square, chance, danger }) => {
        const visitors = view.players.filter((player, seat) => player.square === square && isIn(view, seat));
        const { x, y } = placeAtEdge(square, visitors.length);
        return (
          <Fragment key={square}>
            {danger && <span class="mono-danger" style={{ gridArea: gridAreaOf(square) }} />}
            {withChances && (
              <span class="mono-chance" style={{ "--x": x, "--y": y }} data-danger={danger || undefined}>
                {formatPercent(chance)}
              </span>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
