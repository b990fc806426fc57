// Each win earns a sticker, which its owner can put anywhere on their scene.
import * as v from "valibot";
import type { GameId } from "../games.ts";
import { distance, lowest, type Point } from "../geometry.ts";
import { wholeNumber } from "../parse.ts";
import type { SaveFormat } from "../saves.ts";

/** Saves hold these ids, so none is ever removed. */
export const STICKER_SETS = {
  candyland: ["lollipop", "rainbow", "unicorn", "doughnut", "castle", "balloon", "ice-cream", "butterfly"],
  monopoly: ["car", "house", "dog", "sailboat", "train", "hat", "bicycle", "helicopter"],
  maze: ["duck", "frog", "tree", "snail", "hedgehog", "mushroom", "rocket", "dragon"],
  cheese: ["mouse", "umbrella", "cat", "sunflower", "kite", "ladybird", "boots", "sun"],
} as const satisfies Record<GameId, string[]>;

export type StickerId = typeof STICKER_SETS[GameId][number];

export interface Sticker {
  id: StickerId;
  /** In hundredths of the scene. Null while it is still on the sheet. */
  place: Point | null;
  /** When it was won or last moved. The latest lies on top. */
  at: number;
}

/** By the win that earned each, so that winning the same thing again earns no other. */
export type Stickers = Record<string, Sticker>;

/** The first of the game's that they have fewest of. */
export function nextSticker(owned: Stickers, game: GameId): StickerId {
  const ids = Object.values(owned).map(({ id }) => id);
  return lowest<StickerId>(STICKER_SETS[game], (id) => ids.filter((other) => other === id).length)!;
}

/** Where their owner stands. */
export const OWNER: Point = { x: 48, y: 84 };
/** From the ground up. */
const SPOTS = Array.from({ length: 169 }, (_, at) => ({ x: 8 + 7 * (at % 13), y: 92 - 7 * Math.floor(at / 13) }));
/** Stickers this far apart hide nothing of each other. */
const CLEAR = 14;

/** For a sticker that is tapped and not dragged: the lowest clear spot, or on a full scene the widest gap. */
export function freePlace(owned: Stickers): Point {
  const taken = [OWNER, ...Object.values(owned).flatMap(({ place }) => place ?? [])];
  return lowest(SPOTS, (spot) => -Math.min(CLEAR, ...taken.map((other) => distance(spot, other))))!;
}

const hundredths = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const STICKERS_FORMAT: SaveFormat<Stickers> = {
  name: "stickers",
  perProfile: true,
  schema: v.record(
    v.string(),
    v.object({
      id: v.picklist(Object.values(STICKER_SETS).flat()),
      place: v.nullable(v.object({ x: hundredths, y: hundredths })),
      at: wholeNumber(0),
    }),
  ),
  merge: (here, restored) => ({
    ...here,
    ...Object.fromEntries(Object.entries(restored).filter(([win, { at }]) => at > (here[win]?.at ?? -1))),
  }),
};
