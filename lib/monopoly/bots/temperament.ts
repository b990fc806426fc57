/** How an investing bot plays. */
export interface Temperament {
  /** Cash that it keeps whatever the danger. */
  cushion: number;
  /** The share of the dearest rent on the board that it keeps too. */
  caution: number;
  /** Fears only the rents that its next throw can reach. */
  looksAhead: boolean;
  /** Mortgages deeds outside its sets, to buy and to reach three houses. */
  borrows: boolean;
  /** Stays at four houses when houses are scarce, to keep them from its rivals. */
  hoardsHouses: boolean;
  /** What it lets the other side gain from its offers, as a share of its own gain. */
  shareOffered: number;
  /** What it must gain from a trade, as a share of the other side's gain. */
  shareRequired: number;
  roundsBetweenOffers: number;
  /** How often it also asks for deeds that complete nothing yet. */
  roundsBetweenLongShots: number;
}

export const NORMAL: Temperament = {
  cushion: 100,
  caution: 0.3,
  looksAhead: false,
  borrows: false,
  hoardsHouses: false,
  shareOffered: 1,
  shareRequired: 0.6,
  roundsBetweenOffers: 3,
  roundsBetweenLongShots: 12,
};

export const HARD: Temperament = {
  cushion: 20,
  caution: 0.3,
  looksAhead: true,
  borrows: true,
  hoardsHouses: true,
  shareOffered: 0.7,
  shareRequired: 0.75,
  roundsBetweenOffers: 1,
  roundsBetweenLongShots: 3,
};
