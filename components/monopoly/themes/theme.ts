import { type Context, createContext, type CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import type { MessageCode } from "../../../lib/messages/message.ts";
import { HOTEL } from "../../../lib/monopoly/board.ts";
import type { DeckId } from "../../../lib/monopoly/cards.ts";
import { ALL_THEMES, type AnyTheme } from "../../../lib/monopoly/themes/all_themes.ts";
import type { ThemeName } from "../../../lib/monopoly/themes/theme.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import type { PictureName } from "../../ui/Picture.tsx";

export function nameText(name: ThemeName): string {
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
  const [id, edition = theme.id] = token.split(".").reverse();
  return t(`${edition}Edition.token.${id}` as MessageCode);
}

export function tokenPictureOf(theme: AnyTheme, token: string): PictureName {
  return theme.tokens[token];
}

/** `card` is a place in `DECKS`. What the card does is added to its story from the rules. */
export function storyOf(theme: AnyTheme, deck: DeckId | "arrest", card: number): string {
  return theme.stories?.[`${deck}.${card}`] || t(`${theme.id}Edition.card.${deck}.${card}` as MessageCode);
}

export function money({ currency }: AnyTheme, amount: number): string {
  if (typeof currency === "string") return t(currency, { amount });
  if (!("sign" in currency)) return formatNumber(amount, { style: "currency", maximumFractionDigits: 0, ...currency });
  // A sign goes where the language puts a dollar's, and a word after the figure.
  return /\p{Sc}/u.test(currency.sign)
    ? money(ALL_THEMES.standard, amount).replace("$", () => currency.sign)
    : `${formatNumber(amount)}\u00a0${currency.sign}`;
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
