import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { deedAt, GO, isDeed, JAIL, kindOf, SQUARES, TAXES } from "../../../lib/monopoly/board.ts";
import { DECK_IDS } from "../../../lib/monopoly/cards.ts";
import { rentOn } from "../../../lib/monopoly/holdings.ts";
import type { View } from "../../../lib/monopoly/mod.ts";
import { deedPrice, sumUnder } from "../../../lib/monopoly/options.ts";
import { isIn, withPlayer } from "../../../lib/monopoly/state.ts";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { nameText, paletteStyle, pictureOf, squareNameOf, squareOfDeck, useTheme } from "../themes/theme.ts";
import { shortSum } from "../wording.ts";
import { cornerPlace, DEPTH, gridAreaOf, isCorner, jailPlace, MOST_ABREAST, placeBeside, sideOf } from "./geometry.ts";
import type { PlayerHighlight } from "./highlight.ts";
import { BuildingIcons, Coins, MonopolyToken } from "./pieces.tsx";

interface SquareFaceProps {
  square: number;
  view: View;
  tokens: string[];
}

/** The price of an unowned deed, the rent of an owned one, or a tax. */
export function figureOn(view: View, square: number): string {
  if (view.owners[square] === null) {
    return shortSum(isDeed(square) ? deedPrice(view.options, square) : sumUnder(view.options, TAXES[square]));
  }
  const { amount, basis } = rentOn(view, square, 1);
  return basis.kind === "dice" ? `×${amount}` : shortSum(amount);
}

/** Longer words may not fit across a square. */
const LONGEST_PLAIN_WORD = 8;
/** A longer name is set smaller. */
const LONGEST_PLAIN_NAME = 24;
/** A word, or as much of one as could be narrowed to a line. */
const WORDS = /[^ \u00ad-]{1,14}\p{M}*[ \u00ad-]*|[ \u00ad-]+/gu;

/** A word breaks at a hyphen, soft or hard. A long one gets a line of its own, and is narrowed to fit. */
function PrintedName({ name }: { name: string }): JSX.Element {
  // An m or a w is as wide as a letter and a half, and a Chinese character nearly as wide as two.
  const widthOf = (text: string): number =>
    text.length + (text.match(/[mwMW]/g)?.length ?? 0) / 2 + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0) +
    (text.match(/\p{Lu}(?=\p{Lu})/gu)?.length ?? 0) / 4;
  const shrink = Math.min(1, LONGEST_PLAIN_NAME / name.length);
  return (
    <span class="mono-name" dir="auto" style={shrink < 1 ? { "--shrink": shrink } : undefined}>
      {name.match(WORDS)?.map((word, index) => {
        const letters = widthOf(word.replace(/[ \u00ad]/, "")) * shrink;
        return letters > LONGEST_PLAIN_WORD ? <span key={index} style={{ "--letters": letters }}>{word}</span> : word;
      })}
    </span>
  );
}

/** What is printed on a square, and what stands on it apart from the players. */
function SquareFace({ square, view, tokens }: SquareFaceProps): JSX.Element {
  const theme = useTheme();
  const owner = view.owners[square];
  const deed = isDeed(square) ? deedAt(square) : null;
  const figure = (deed || square in TAXES) && figureOn(view, square);
  const [level, mortgaged] = [view.levels[square], view.mortgaged[square]];
  return useMemo(() => (
    <>
      {deed && deed.houseCost > 0 && (
        <span class="mono-band" data-group={deed.group}>
          <i class="mono-symbol" />
          {level > 0 && <BuildingIcons level={level} />}
        </span>
      )}
      <span class="mono-face" data-cell={square === JAIL || undefined}>
        <PrintedName name={squareNameOf(theme, square)} />
        <Picture name={pictureOf(theme, square)} class="mono-picture" />
        {square === GO && <span class="mono-arrow" />}
        {figure && (
          <span key={owner} class="mono-figure" data-seat={owner ?? undefined}>
            {owner !== null && <MonopolyToken id={tokens[owner]} seat={owner} class="" />}
            {view.options.junior && <Coins amount={Number(figure)} across={4} />}
            {mortgaged ? <Icon name="lucide:lock" class="size-[1em]" /> : <span>{figure}</span>}
          </span>
        )}
      </span>
    </>
  ), [theme, square, owner, owner !== null && tokens[owner], figure, level, mortgaged]);
}

/** A token that is on its way, and the square that it has reached. */
export type Walker = { seat: number; square: number } | null;

interface BoardTokensProps {
  view: View;
  walker?: ReadonlySignal<Walker>;
  tokens: string[];
  highlight?: PlayerHighlight;
}

/** The tokens on the board. Keyboards and screen readers reach the same players through their cards. */
function BoardTokens({ view: atRest, walker, tokens, highlight }: BoardTokensProps): JSX.Element {
  const view = walker?.value ? withPlayer(atRest, walker.value.seat, { square: walker.value.square }) : atRest;
  const seats = [...view.players.keys()].filter((seat) => isIn(view, seat));
  const isJailed = (seat: number): boolean => view.players[seat].jailTries !== null;
  return (
    <div aria-hidden="true">
      {seats.map((seat) => {
        const { square } = view.players[seat];
        const sharing = seats.filter((other) =>
          view.players[other].square === square && isJailed(other) === isJailed(seat)
        );
        const place = sharing.indexOf(seat);
        const { x, y } = square === JAIL
          ? jailPlace(isJailed(seat), place, sharing.length)
          : (isCorner(square) ? cornerPlace : placeBeside)(square, place, sharing.length);
        return (
          <span
            key={seat}
            class="mono-piece"
            style={{ "--x": x, "--y": y }}
            data-seat={seat}
            data-square={square}
            data-crowded={isCorner(square) && sharing.length > MOST_ABREAST || undefined}
            data-turn={seat === view.turn || undefined}
            data-highlighted={seat === highlight?.seat || undefined}
            {...highlight?.handlersFor(seat)}
          >
            <MonopolyToken key={square} id={tokens[seat]} seat={seat} jailed={isJailed(seat)} class="size-full" />
          </span>
        );
      })}
    </div>
  );
}

/** The edition's name and the two decks, on the middle of the board. */
export function BoardCentre(): JSX.Element {
  const theme = useTheme();
  return (
    <div class="mono-scenery" aria-hidden="true">
      {/* Turkish capitals would put a dot on each I of a proper name. */}
      <span
        class="mono-title"
        dir="auto"
        style={{ "--letters": nameText(theme.title).length }}
        lang={typeof theme.title === "string" ? "en" : undefined}
      >
        {nameText(theme.title)}
      </span>
      {DECK_IDS.map((deck) => (
        <span key={deck} class="mono-deck" data-deck={deck}>
          <Picture name={pictureOf(theme, squareOfDeck(deck))} class="" />
          <span>{squareNameOf(theme, squareOfDeck(deck))}</span>
        </span>
      ))}
    </div>
  );
}

/** Changes whenever a deed does. The rules copy these lists for every action, changed or not. */
export function deedsKey({ owners, levels, mortgaged }: View): string {
  return String([owners, levels, mortgaged]);
}

interface BoardProps {
  view: View;
  /** A signal, so that a hop draws only the tokens again. */
  walker?: ReadonlySignal<Walker>;
  /** Each seat's token. */
  tokens: string[];
  highlight?: PlayerHighlight;
  /** Lays a control over a square. Without it the board is only a picture. */
  controlFor?(square: number): ComponentChildren;
  /** Labels that lie over the whole board, beneath the tokens. */
  marks?: ComponentChildren;
  /** What lies on the middle of the board. */
  children?: ComponentChildren;
}

export function MonopolyBoard(
  { view, walker, tokens, highlight, controlFor, marks, children }: BoardProps,
): JSX.Element {
  const theme = useTheme();
  const highlighted = highlight?.seat ?? null;
  // Most events change no square, and an unchanged element is not drawn again.
  const squares = useMemo(() =>
    SQUARES.map((square) => (
      <div
        key={square}
        class="mono-square"
        style={{ gridArea: gridAreaOf(square) }}
        data-side={isCorner(square) ? "corner" : sideOf(square)}
        data-kind={kindOf(square)}
        data-seat={view.owners[square] ?? undefined}
        data-mortgaged={view.mortgaged[square] || undefined}
        data-highlighted={highlighted !== null && view.owners[square] === highlighted || undefined}
      >
        <div class="mono-print" aria-hidden="true">
          <SquareFace square={square} view={view} tokens={tokens} />
        </div>
        {controlFor?.(square)}
      </div>
    )), [theme, deedsKey(view), String(tokens), highlighted, controlFor]);
  return (
    <div class="mono-board" dir="ltr" data-theme={theme.id} style={{ ...paletteStyle(theme), "--depth": `${DEPTH}%` }}>
      <div class="mono-grid" data-highlight={highlighted !== null || undefined} data-seat={highlighted ?? undefined}>
        {squares}
        <div class="mono-centre">
          <Picture name={theme.centre} class="" />
          {children}
        </div>
        {marks}
        <BoardTokens view={view} walker={walker} tokens={tokens} highlight={highlight} />
      </div>
    </div>
  );
}
