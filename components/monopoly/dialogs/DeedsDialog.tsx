import type { JSX } from "preact";
import { deedAt, type Group, GROUPS, redemptionCost, refundFor, SETS } from "../../../lib/monopoly/board.ts";
import { currentRent, levelsOn, ownsColourSet, stockOf } from "../../../lib/monopoly/holdings.ts";
import type { Action } from "../../../lib/monopoly/mod.ts";
import { debtsOf, totalOf } from "../../../lib/monopoly/rules/money.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { BuildingIcons, SetBadge } from "../board/pieces.tsx";
import { rentText } from "../narration.ts";
import { actionsOf, playableSeats, useGame } from "../play/controls.ts";
import { buildingsAt, money, pictureOf, squareNameOf, useTheme } from "../themes/theme.ts";
import { sentences } from "../wording.ts";
import { SeatChoices, StatusText, useActingSeat } from "./parts.tsx";

interface MoveButtonProps {
  action: Action;
  label: string;
  /** The change in the player's cash. */
  amount: number;
  /** What it acts on, for those who cannot see which row it is in. */
  subject: string;
  primary?: boolean;
  /** It is meant to be pressed several times running. */
  repeatable?: boolean;
}

/** A move that is not legal is dimmed, but can still be pressed to learn why. */
function MoveButton({ action, label, amount, subject, primary, repeatable }: MoveButtonProps): JSX.Element {
  const theme = useTheme();
  const { frame, send, isHeldUp } = useGame();
  const legal = frame.actions.includes(action);
  return (
    <Button
      kind={primary && legal ? "primary" : "plain"}
      class="min-w-21 shrink-0 flex-col gap-0 px-1 py-0 text-sm/4"
      aria-disabled={!legal || isHeldUp}
      data-repeatable={repeatable || undefined}
      data-final={!primary || undefined}
      onClick={() => send(action)}
    >
      {label}
      <span class="sr-only">{` ${subject} `}</span>
      <span class="font-sans text-xs font-bold">{amount > 0 ? "+" : "−"}{money(theme, Math.abs(amount))}</span>
    </Button>
  );
}

export function MortgageButton({ seat, square }: { seat: number; square: number }): JSX.Element {
  const { frame } = useGame();
  const { loan } = deedAt(square);
  const subject = squareNameOf(useTheme(), square);
  const listed = (type: "mortgage" | "redeem" | "clearMortgage"): Action | undefined =>
    actionsOf(frame, type).find((action) => action.square === square);
  if (!frame.view.mortgaged[square]) {
    const action = listed("mortgage") ?? { type: "mortgage", seat, square };
    return <MoveButton action={action} label={t("monopoly.deeds.mortgage")} amount={loan} subject={subject} />;
  }
  const clear = listed("clearMortgage");
  const action = clear ?? listed("redeem") ?? { type: "redeem", seat, square };
  return (
    <MoveButton
      action={action}
      label={t("monopoly.deeds.redeem")}
      amount={clear ? -loan : -redemptionCost(square)}
      subject={subject}
    />
  );
}

/** Builds on and sells from the given lots of one set, choosing the lot that keeps the set even. */
export function BuildButtons(
  { seat, lots, subject }: { seat: number; lots: readonly number[]; subject: string },
): JSX.Element {
  const { frame } = useGame();
  const { houseCost, set } = deedAt(lots[0]);
  const isHere = ({ square }: { square: number }): boolean => lots.includes(square);
  const lowest = lots.reduce((low, lot) => frame.view.levels[lot] <= frame.view.levels[low] ? lot : low);
  const build = actionsOf(frame, "build").findLast(isHere) ?? { type: "build", seat, square: lowest };

  const sales = actionsOf(frame, "sell").filter(({ square }) => set.includes(square));
  // In a shortage of houses, hotels can only be sold several steps at a time.
  const sellDown = sales.length === 0
    ? actionsOf(frame, "sellDown").find(({ square }) => set.includes(square))
    : undefined;
  const sell = sales.find(isHere) ?? sellDown ?? { type: "sell", seat, square: lots[0] };
  const sold = sellDown ? levelsOn(frame.view, set) - sellDown.keep : 1;
  return (
    <>
      <MoveButton
        action={sell}
        label={sellDown ? t("monopoly.deeds.sellDown") : t("monopoly.deeds.sell")}
        amount={refundFor(lots[0], sold)}
        subject={subject}
        repeatable={!sellDown}
      />
      <MoveButton
        action={build}
        label={t("monopoly.side.build")}
        amount={-houseCost}
        subject={subject}
        primary
        repeatable
      />
    </>
  );
}

function Lot({ seat, square }: { seat: number; square: number }): JSX.Element {
  const theme = useTheme();
  const { view } = useGame().frame;
  const level = view.levels[square];
  const rent = currentRent(view, square);
  // The row is as tall without its button as with it, so that Build stays under the finger.
  return (
    <li class="flex min-h-13 items-center gap-2 py-1">
      <Picture
        name={pictureOf(theme, square)}
        class={`size-7 ${view.mortgaged[square] ? "opacity-50 grayscale" : ""}`}
      />
      <p class="min-w-0 flex-1 leading-tight">
        <span class="block font-bold">{squareNameOf(theme, square)}</span>
        <span class="text-sm text-soft">
          {rent
            ? t("monopoly.deeds.rent", {
              basis: level > 0 ? buildingsAt(theme, level) : t("monopoly.deed.rent"),
              rent: rentText(theme, rent),
            })
            : t("monopoly.deeds.mortgaged")}
        </span>
      </p>
      {levelsOn(view, deedAt(square).set) > 0
        ? <BuildingIcons level={level} />
        : !view.options.junior && <MortgageButton seat={seat} square={square} />}
    </li>
  );
}

function SetOfDeeds({ seat, group }: { seat: number; group: Group }): JSX.Element {
  const { view } = useGame().frame;
  const set = SETS[group];
  const held = set.filter((square) => view.owners[square] === seat);

  return (
    <section
      class="mb-2.5 break-inside-avoid rounded-xl border-2 border-t-10 border-line border-t-(--mono-group) px-2 pb-1.5"
      data-group={group}
    >
      <div class="flex items-center gap-2 py-1">
        <h3 class="flex-1">
          <SetBadge group={group} class="me-1.5" />
          {t(`monopoly.group.${group}`)}{" "}
          <span class="font-sans text-sm whitespace-nowrap text-soft">
            {t("monopoly.deeds.held", { held: held.length, size: set.length })}
          </span>
        </h3>
        {ownsColourSet(view, seat, set[0]) && !view.options.junior && (
          <BuildButtons
            seat={seat}
            lots={set}
            subject={t("monopoly.deeds.onSet", { colour: group })}
          />
        )}
      </div>
      <ul>{held.map((square) => <Lot key={square} seat={seat} square={square} />)}</ul>
    </section>
  );
}

/** Building, selling and mortgaging. Sets that can be built on come first. */
export function DeedsDialog(): JSX.Element {
  const theme = useTheme();
  const { frame, open } = useGame();
  const { view } = frame;
  const [seat, setSeat] = useActingSeat();
  const isBuildable = (group: Group): number => Number(ownsColourSet(view, seat, SETS[group][0]));
  const groups = GROUPS.filter((group) => SETS[group].some((square) => view.owners[square] === seat))
    .sort((a, b) => isBuildable(b) - isBuildable(a));
  const [debt] = debtsOf(view, seat);
  const stock = stockOf(view);
  const buildings = [
    t(`${theme.id}Edition.houses`, { count: stock.houses }),
    t(`${theme.id}Edition.hotels`, { count: stock.hotels }),
  ];
  const tip = view.options.junior
    ? t("monopoly.deeds.collectToDouble")
    : groups.some(isBuildable)
    ? t("monopoly.deeds.stock", { buildings })
    : t("monopoly.deeds.collectToBuild");
  const footer = (
    <>
      <StatusText />
      <p class="flex-1 self-center leading-tight" role="status">
        {rich("monopoly.deeds.inHand", {
          sum: money(theme, view.players[seat].cash),
          b: (sum) => <span class="font-display text-xl font-semibold">{sum}</span>,
        })}
        {debt && <b class="block text-bad">{t("monopoly.deeds.toPay", { sum: money(theme, totalOf(debt)) })}</b>}
      </p>
      <Button onClick={() => open(null)}>{t("ui.done")}</Button>
    </>
  );
  return (
    <Dialog
      title={t("monopoly.deeds.title", { name: frame.players[seat].name })}
      onClose={() => open(null)}
      actions={footer}
      wide={groups.length > 2}
    >
      <div class="flex flex-col gap-3">
        <SeatChoices legend={t("monopoly.deeds.whose")} seats={playableSeats(frame)} seat={seat} onChange={setSeat} />
        <div class="columns-xs gap-3">
          {groups.map((group) => <SetOfDeeds key={group} seat={seat} group={group} />)}
        </div>
        <p class="text-sm text-soft">
          {sentences(groups.length === 0 && t("monopoly.deeds.none"), tip)}
        </p>
      </div>
    </Dialog>
  );
}
