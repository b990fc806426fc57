export const DECK_IDS = ["chance", "chest"] as const;
export type DeckId = typeof DECK_IDS[number];

export type Card =
  | { effect: "advance"; to: number }
  | { effect: "nearest"; group: "station" | "utility" }
  | { effect: "back"; steps: number }
  | { effect: "jail" }
  | { effect: "getOut" }
  | { effect: "collect" | "pay" | "payEach" | "collectFromEach"; amount: number }
  | { effect: "repairs"; perHouse: number; perHotel: number };

export const DECK_SIZE = 16;
/** How many go-to-jail cards each theme has. One is drawn at every arrest. */
export const ARREST_CARDS = 4;

/** States, events and themes name a card by its place here, so the order is fixed. */
export const DECKS: Record<DeckId, readonly Card[]> = {
  chance: [
    { effect: "advance", to: 0 },
    { effect: "advance", to: 24 },
    { effect: "advance", to: 11 },
    { effect: "advance", to: 39 },
    { effect: "advance", to: 5 },
    { effect: "nearest", group: "station" },
    { effect: "nearest", group: "station" },
    { effect: "nearest", group: "utility" },
    { effect: "back", steps: 3 },
    { effect: "jail" },
    { effect: "getOut" },
    { effect: "collect", amount: 50 },
    { effect: "collect", amount: 150 },
    { effect: "pay", amount: 15 },
    { effect: "repairs", perHouse: 25, perHotel: 100 },
    { effect: "payEach", amount: 50 },
  ],
  chest: [
    { effect: "advance", to: 0 },
    { effect: "jail" },
    { effect: "getOut" },
    { effect: "collect", amount: 200 },
    { effect: "collect", amount: 100 },
    { effect: "collect", amount: 100 },
    { effect: "collect", amount: 100 },
    { effect: "collect", amount: 50 },
    { effect: "collect", amount: 25 },
    { effect: "collect", amount: 20 },
    { effect: "collect", amount: 10 },
    { effect: "pay", amount: 50 },
    { effect: "pay", amount: 50 },
    { effect: "pay", amount: 100 },
    { effect: "collectFromEach", amount: 10 },
    { effect: "repairs", perHouse: 40, perHotel: 115 },
  ],
};

export function getOutCardOf(deck: DeckId): number {
  return DECKS[deck].findIndex(({ effect }) => effect === "getOut");
}
