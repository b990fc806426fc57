import { type Context, createContext, type CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import type { Message, MessageCode } from "../../../lib/messages/message.ts";
import { HOTEL } from "../../../lib/monopoly/board.ts";
import type { DeckId } from "../../../lib/monopoly/cards.ts";
import type { ThemeId, TOKENS } from "../../../lib/monopoly/options.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import type { PictureName } from "../../ui/Picture.tsx";

/** A string is a proper name, the same in every language. */
type Name = string | Message;
export type ThemeSquare = readonly [name: Name, picture: PictureName];

/** One edition. It changes words and pictures, and no rule. Its words are the messages of `<id>Edition`. */
export interface Theme<Id extends ThemeId = ThemeId> {
  id: Id;
  /** Printed across the middle of the board. */
  title: Name;
  /** A real currency as `Intl` names it, or a message with an `amount`. */
  currency: Pick<Intl.NumberFormatOptions, "currency" | "currencyDisplay"> | MessageCode;
  palette: {
    /** The squares, the text on them, and the lines between them. */
    paper: string;
    ink: string;
    line: string;
    /** The board's edge, and the corner squares. */
    frame: string;
    corner: string;
    /** The backs of the cards, and the banknotes. Dark text must be readable on these. */
    chance: string;
    chest: string;
    note: string;
  };
  centre: PictureName;
  /** All 40, from GO. */
  squares: readonly ThemeSquare[];
  tokens: Record<typeof TOKENS[Id][number], PictureName>;
  house: PictureName;
  hotel: PictureName;
}

export type AnyTheme = { [Id in ThemeId]: Theme<Id> }[ThemeId];

/** What the set-up screen shows of a theme before it has been loaded. */
export const EDITION_PICTURES: Record<ThemeId, PictureName> = {
  standard: "emoji:top-hat",
  beatles: "art:monopoly/submarine",
  bond: "emoji:cocktail-glass",
  disney: "emoji:castle",
  nz: "art:monopoly/kiwi",
  turing: "emoji:gear",
  world: "emoji:globe-showing-europe-africa",
};

export function nameText(name: Name): string {
  return typeof name === "string" ? name : t(name);
}

const DECK_SQUARES: Record<DeckId, number> = { chest: 2, chance: 7 };
export const GO_TO_JAIL = 30;

export function squareOfDeck(deck: DeckId): number {
  return DECK_SQUARES[deck];
}

export function squareNameOf(theme: AnyTheme, square: number): string {
  return nameText(theme.squares[square][0]);
}

export function pictureOf(theme: AnyTheme, square: number): PictureName {
  return theme.squares[square][1];
}

export function tokenNameOf(theme: AnyTheme, token: string): string {
  return t(`${theme.id}Edition.token.${token}` as MessageCode);
}

export function tokenPictureOf(theme: AnyTheme, token: string): PictureName {
  return (theme.tokens as Record<string, PictureName>)[token];
}

/** `card` is a place in `DECKS`. What the card does is added to its story from the rules. */
export function storyOf(theme: AnyTheme, deck: DeckId | "arrest", card: number): string {
  return t(`${theme.id}Edition.card.${deck}.${card}` as MessageCode);
}

export function money({ currency }: AnyTheme, amount: number): string {
  return typeof currency === "string"
    ? t(currency, { amount })
    : formatNumber(amount, { style: "currency", maximumFractionDigits: 0, ...currency });
}

/** "3 houses" or "1 hotel", in the theme's words. */
export function buildingsAt(theme: AnyTheme, level: number): string {
  return level === HOTEL
    ? t(`${theme.id}Edition.hotels`, { count: 1 })
    : t(`${theme.id}Edition.houses`, { count: level });
}

/** The theme of everything drawn inside it. */
export const ThemeContext: Context<AnyTheme | null> = createContext<AnyTheme | null>(null);

export function useTheme(): AnyTheme {
  return useContext(ThemeContext)!;
}

/** The theme's colours, as the custom properties that the stylesheet reads. */
export function paletteStyle({ palette }: AnyTheme): CSSProperties {
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [`--mono-${name}`, colour]));
}
