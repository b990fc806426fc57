import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Group, HOTEL } from "../../../lib/monopoly/board.ts";
import type { Dice as Thrown } from "../../../lib/monopoly/state.ts";
import { t } from "../../platform/messages.ts";
import { Choices } from "../../ui/Fields.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { tokenNameOf, tokenPictureOf, useTheme } from "../themes/theme.ts";

interface TokenProps {
  id: string;
  /** Gives it that seat's colour. */
  seat?: number;
  jailed?: boolean;
  class?: string;
}

export function MonopolyToken({ id, seat, jailed, class: classes = "size-9" }: TokenProps): JSX.Element {
  return (
    <span class={`mono-token ${classes}`} data-seat={seat} data-jailed={jailed || undefined}>
      <Picture name={tokenPictureOf(useTheme(), id)} class="" />
    </span>
  );
}

interface TokenChoicesProps {
  legend: string;
  seat: number;
  token: string;
  onChange(token: string): void;
}

export function TokenChoices({ legend, seat, token, onChange }: TokenChoicesProps): JSX.Element {
  const theme = useTheme();
  const choices = Object.keys(theme.tokens).map((id) => ({
    value: id,
    label: <MonopolyToken id={id} seat={id === token ? seat : undefined} class="size-11" />,
    hint: tokenNameOf(theme, id),
  }));
  return (
    <Choices
      legend={legend}
      choices={choices}
      value={token}
      onChange={onChange}
      class="grid grid-cols-4 gap-1.5 *:px-0"
    />
  );
}

/** A set's colour and shape, as large as the text round it. */
export function SetBadge({ group, class: classes = "" }: { group: Group; class?: string }): JSX.Element {
  return (
    <span class={`mono-holding inline-grid! size-[1.05em] shrink-0 align-[-0.12em] ${classes}`} data-group={group}>
      <i class="mono-symbol w-[72%]" />
    </span>
  );
}

/** More coins than this would not be counted. */
export const MOST_COINS = 30;

/** Junior's money, to be counted. Each coin is as large as the text round it. */
export function Coins(
  { amount, across = 5, class: classes = "" }: { amount: number; across?: number; class?: string },
): JSX.Element {
  return (
    <span class={`mono-coins ${classes}`} style={{ "--across": Math.min(across, Math.max(1, amount)) }}>
      {Array.from({ length: amount }, (_, coin) => <i key={coin} class="mono-coin" />)}
    </span>
  );
}

export function BuildingIcons({ level }: { level: number }): JSX.Element {
  const { house, hotel } = useTheme();
  return (
    <span class="mono-buildings" data-houses={level < HOTEL ? level : undefined}>
      {level === HOTEL
        ? <Picture key="hotel" name={hotel} class="mono-hotel" />
        : Array.from({ length: level }, (_, index) => <Picture key={index} name={house} class="mono-house" />)}
    </span>
  );
}

/** Which cells of a three-by-three grid hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Each face as a background. Pips that were elements would all have to be laid out at each throw. */
const FACES = PIPS.map((cells) =>
  cells.map((cell) => {
    const [x, y] = [cell % 3, Math.floor(cell / 3)].map((place) => 25 + 25 * place);
    return `radial-gradient(11% 11% at ${x}% ${y}%, #26202a 88%, transparent)`;
  }).join()
);

function Die({ value }: { value: number }): JSX.Element {
  // The thrown face is at the front, and the others follow it round the cube.
  return (
    <span class="mono-die">
      {FACES.map((_, face) => (
        <span
          key={face}
          style={{ backgroundImage: FACES[(value - 1 + face) % FACES.length] }}
        />
      ))}
    </span>
  );
}

interface DicePairProps {
  dice: Thrown;
  tumbling?: boolean;
  /** A second way to throw, for a finger. Keyboards have the main button. */
  onThrow?(): void;
}

export function DicePair({ dice, tumbling, onThrow }: DicePairProps): JSX.Element {
  return (
    <div
      class="mono-dice"
      role="img"
      aria-label={t("monopoly.board.dice", { first: dice[0], second: dice[1] })}
      data-tumbling={tumbling || undefined}
      data-ready={onThrow && true}
      onClick={onThrow}
    >
      {useMemo(() => dice.map((value, die) => <Die key={die} value={value} />), dice)}
    </div>
  );
}

interface BanknoteProps {
  class: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

export function Banknote({ class: classes, style, children }: BanknoteProps): JSX.Element {
  return (
    <p
      class={`bg-[radial-gradient(closest-side,#fff9_96%,transparent)] bg-size-[55%_80%] bg-center bg-no-repeat shadow-[0_1px_4px_#0006] outline-[1.5px] -outline-offset-4 outline-black/40 ${classes}`}
      style={{ ...style, backgroundColor: useTheme().palette.note }}
    >
      {children}
    </p>
  );
}
