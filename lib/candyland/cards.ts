export const COLOURS = ["red", "purple", "yellow", "blue", "orange", "green"] as const;
export type Colour = typeof COLOURS[number];

export const SWEETS = ["cupcake", "candy-cane", "gumdrop", "doughnut", "lollipop", "ice-cream"] as const;
export type Sweet = typeof SWEETS[number];

/** A double card, with a count of 2, leads to the second square of its colour. */
export type Card = { colour: Colour; count: 1 | 2 } | { sweet: Sweet };

/** `copies` cards of each colour. */
export function colourCards(copies: number, count: 1 | 2): Card[] {
  return COLOURS.flatMap((colour) => Array.from({ length: copies }, () => ({ colour, count })));
}

export function sameCard(one: Card, other: Card): boolean {
  if ("sweet" in one) return "sweet" in other && one.sweet === other.sweet;
  return "colour" in other && one.colour === other.colour && one.count === other.count;
}
