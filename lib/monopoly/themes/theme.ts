import type { Message, MessageCode } from "../../messages/message.ts";

/** A string is a proper name, the same in every language. */
export type ThemeName = string | Message;
export type ThemePicture = `emoji:${string}` | `art:${string}`;
export type ThemeSquare = readonly [name: ThemeName, picture: ThemePicture];

/** One edition, built in or home-made. It changes no rule. Its other words are the messages of `<id>Edition`. */
export interface Theme<Id extends string = string> {
  /** A home-made edition has the id of the one that it was started from. */
  id: Id;
  /** These two stand for it in lists. */
  name: ThemeName;
  badge: ThemePicture;
  /** Printed across the middle of the board. */
  title: ThemeName;
  /** A real currency as `Intl` names it, a message with an `amount`, or any sign or word. */
  currency: Pick<Intl.NumberFormatOptions, "currency" | "currencyDisplay"> | MessageCode | { sign: string };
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
  centre: ThemePicture;
  /** All 40, from GO. */
  squares: readonly ThemeSquare[];
  /** Eight, by id. Another edition's token has that edition's id before its own: `nz.kiwi`. */
  tokens: Record<string, ThemePicture>;
  house: ThemePicture;
  hotel: ThemePicture;
  /** Cards' stories that take the place of the messages, by deck and place: `chance.3`. */
  stories?: Record<string, string>;
}
