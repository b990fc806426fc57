import { cake, cupcake, iceCream, strawberry } from "../figures/bakery.ts";
import { castle, cat, crown, owl } from "../figures/castle.ts";
import { butterfly, flower, mushroom, snail } from "../figures/garden.ts";
import { apple, fish, house, teapot } from "../figures/picnic.ts";
import { car, robot, rocket, teddy } from "../figures/playroom.ts";
import { crab, sailboat, turtle, whale } from "../figures/seaside.ts";
import { type CheeseLevel, type CheeseTheme, type ItemId, type MapSize, type ScoredLevel, wave } from "../level.ts";
import { TUNING } from "./tuning.ts";

/** A level as it is written. Its speed and par are found by search, and kept in tuning.ts. */
interface LevelDesign extends Omit<CheeseLevel, "speed" | "theme" | "size"> {
  /** Saves know a level by this, so it never changes. It also ends the code of the level's tip. */
  id: string;
  size?: MapSize;
  /** The level is won with this bomb, and mostly lost without it. */
  needs?: ItemId;
}

export interface Chapter {
  theme: CheeseTheme;
  levels: LevelDesign[];
}

const picnic: Chapter = {
  theme: "picnic",
  levels: [
    {
      id: "house",
      figure: house,
      mice: wave(9),
    },
    {
      id: "apple",
      figure: apple,
      mice: wave(2),
    },
    {
      id: "fish",
      figure: fish,
      mice: [...wave(10.5), ...wave(7.5, { after: 2 })],
    },
    {
      id: "teapot",
      figure: teapot,
      mice: [...wave(4.5), ...wave(10.5, { after: 3 })],
    },
  ],
};

const garden: Chapter = {
  theme: "garden",
  levels: [
    {
      id: "mushroom",
      figure: mushroom,
      walls: [[-15, -12, 2, 9], [15, -6, 2, 9]],
      mice: [...wave(4), ...wave(7.5, { after: 6 })],
    },
    {
      id: "flower",
      figure: flower,
      walls: [[-17, -6, 2, 11], [15, -2, 2, 8]],
      mice: [...wave(3, { count: 2 }), ...wave(7.5, { after: 6 })],
    },
    {
      id: "snail",
      figure: snail,
      walls: [[-17, -7, 2, 7], [14, -7, 2, 15]],
      mice: [...wave(3.5, { count: 2 }), ...wave(4.5, { count: 2, after: 6 })],
    },
    {
      id: "butterfly",
      figure: butterfly,
      walls: [[-17, -15, 2, 12], [15, -15, 2, 12]],
      mice: [...wave(9.5, { count: 2 }), ...wave(10.5, { count: 2, after: 3 })],
      charges: { flash: 4 },
      needs: "flash",
    },
  ],
};

const playroom: Chapter = {
  theme: "playroom",
  levels: [
    {
      id: "car",
      figure: car,
      walls: [[-16, -5, 2, 10], [-18, -5, 2, 2], [-18, 3, 2, 2]],
      mice: [...wave(9, { mind: "stupid" }), ...wave(7, { count: 2, after: 1, mind: "stupid" })],
    },
    {
      id: "rocket",
      figure: rocket,
      size: "small",
      walls: [[-14, 1, 2, 11], [12, 2, 2, 8]],
      mice: [...wave(4, { count: 2, mind: "stupid" }), ...wave(9, { after: 4 })],
    },
    {
      id: "robot",
      figure: robot,
      walls: [[-16, -4, 2, 14], [13, 1, 2, 8]],
      mice: [
        ...wave(8.5, { count: 2 }),
        ...wave(4.5, { after: 1, mind: "stupid" }),
        ...wave(3.5, { after: 5, pace: 1.4 }),
      ],
      charges: { flash: 1 },
    },
    {
      id: "teddy",
      figure: teddy,
      size: "large",
      walls: [[-16, -1, 2, 7], [14, -12, 2, 9]],
      mice: [
        ...wave(9.5, { count: 2 }),
        ...wave(10.5, { count: 2, after: 2, mind: "stupid" }),
        ...wave(8, { after: 4, pace: 1.4 }),
      ],
      charges: { flash: 1 },
    },
  ],
};

const seaside: Chapter = {
  theme: "seaside",
  levels: [
    {
      id: "whale",
      figure: whale,
      walls: [[-17, -3, 2, 11], [15, -1, 2, 11]],
      mice: [...wave(2, { count: 2 }), ...wave(3, { count: 2, after: 6 })],
      charges: { blind: 2 },
    },
    {
      id: "sailboat",
      figure: sailboat,
      walls: [[-16, -15, 2, 18], [14, -7, 2, 15]],
      mice: [...wave(3.5, { count: 2 }), ...wave(4.5, { count: 2, after: 4 })],
      charges: { blind: 4 },
      needs: "blind",
    },
    {
      id: "turtle",
      figure: turtle,
      walls: [[-15, -9, 2, 11], [15, -4, 2, 11]],
      mice: [...wave(4, { count: 3 }), ...wave(10, { count: 2, after: 6 })],
      charges: { stun: 2 },
    },
    {
      id: "crab",
      figure: crab,
      walls: [[-17, -3, 2, 10], [15, -12, 2, 16]],
      mice: [...wave(2.5, { count: 3 }), ...wave(3.5, { count: 2, after: 4 })],
      charges: { stun: 4 },
      needs: "stun",
    },
  ],
};

const bakery: Chapter = {
  theme: "bakery",
  levels: [
    {
      id: "strawberry",
      figure: strawberry,
      smell: true,
      mice: [...wave(4, { count: 3 }), ...wave(3, { count: 2, after: 3 })],
    },
    {
      id: "cupcake",
      figure: cupcake,
      smell: true,
      walls: [[-14, -1, 2, 12], [13, -10, 2, 10]],
      mice: [...wave(3.5, { count: 3 }), ...wave(2, { count: 3, after: 4 })],
      charges: { stun: 1 },
    },
    {
      id: "ice-cream",
      figure: iceCream,
      smell: true,
      walls: [[-15, -1, 2, 13], [14, 3, 2, 9]],
      mice: [...wave(10, { count: 4 }), ...wave(9, { count: 3, after: 4 })],
      charges: { flash: 1, stun: 1 },
    },
    {
      id: "cake",
      figure: cake,
      size: "large",
      smell: true,
      walls: [[-15, -2, 2, 10], [18, -2, 2, 9]],
      mice: [...wave(7.5, { count: 4 }), ...wave(3.5, { count: 4, after: 5 })],
      charges: { flash: 1, stun: 2 },
    },
  ],
};

const theCastle: Chapter = {
  theme: "castle",
  levels: [
    {
      id: "crown",
      figure: crown,
      creatures: [{ species: "cat", from: 6 }],
      mice: [...wave(10.5, { count: 3 }), ...wave(7.5, { count: 3, after: 7 })],
    },
    {
      id: "owl",
      figure: owl,
      creatures: [{ species: "cat", from: 7 }],
      wary: true,
      walls: [[-16, -8, 2, 10], [14, 0, 2, 11]],
      mice: [...wave(4, { count: 4 }), ...wave(7.5, { count: 3, after: 3 })],
      charges: { stun: 1 },
    },
    {
      id: "castle",
      figure: castle,
      size: "large",
      creatures: [{ species: "cat", from: 12 }, { species: "cat", from: 6 }],
      wary: true,
      walls: [[-18, -4, 2, 11], [16, -9, 2, 9]],
      mice: [...wave(2, { count: 4 }), ...wave(3.5, { count: 4, after: 5 })],
      charges: { flash: 1, stun: 1 },
    },
    {
      id: "cat",
      figure: cat,
      size: "large",
      creatures: [{ species: "cat", from: 12 }, { species: "cat", from: 6 }],
      wary: true,
      smell: true,
      walls: [[-17, 1, 2, 9], [17, 0, 2, 11]],
      mice: [
        ...wave(7.5, { count: 4 }),
        ...wave(8.5, { count: 4, after: 4 }),
        ...wave(10, { count: 2, after: 4, mind: "stupid" }),
      ],
      charges: { flash: 1, blind: 1, stun: 1 },
    },
  ],
};

/** Each chapter teaches, practises, twists, then tests. */
export const CHAPTERS: Chapter[] = [picnic, garden, playroom, seaside, bakery, theCastle];

export interface CampaignLevel extends ScoredLevel, Pick<LevelDesign, "id" | "needs"> {
  /** From 1. */
  number: number;
}

export const LEVELS: CampaignLevel[] = CHAPTERS
  .flatMap(({ theme, levels }) => levels.map((design) => ({ size: "medium" as const, theme, ...design })))
  .map((level, index) => ({ ...level, ...TUNING[level.id], number: index + 1 }));

export function levelCalled(id: string): CampaignLevel | undefined {
  return LEVELS.find((level) => level.id === id);
}
