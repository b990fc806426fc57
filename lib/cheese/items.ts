import { bearing, type Point, TURN } from "../geometry.ts";
import { neighbours } from "../grid/grid.ts";
import { runHome } from "./creatures/behaviours.ts";
import { STEP, tryToAdvance } from "./creatures/creature.ts";
import type { Behaviour, Mouse } from "./creatures/mouse.ts";
import type { ItemId } from "./level.ts";

/** Something that the player throws. For a while it takes over the mice within its reach. */
interface Item {
  /** In cells. */
  reach: number;
  seconds: number;
  effect(mouse: Mouse, blast: Point): Behaviour;
  /** In a puzzle it lasts for turns, counting that of the throw, and leaves nothing to chance. */
  inPuzzles: { turns: number; effect(mouse: Mouse): Behaviour };
}

const PANIC_PACE = 2;
const SWERVES_A_SECOND = 2;

const flashBomb: Item = {
  reach: 8,
  seconds: 3,
  effect(mouse, blast) {
    const { grid, random } = mouse.world;
    // Any direction but back into the flash, so that where it is thrown matters.
    const swerve = (): void => void (mouse.course = bearing(blast, mouse) + (random() - 0.5) * TURN / 2);
    return {
      name: "panicking",
      plan: swerve,
      step() {
        const moved = tryToAdvance(mouse, grid, mouse.course, mouse.speed * PANIC_PACE * STEP);
        if (!moved || random() < SWERVES_A_SECOND * STEP) swerve();
      },
    };
  },
  inPuzzles: {
    turns: 2,
    effect: (mouse) => ({ ...runHome(mouse), name: "panicking" }),
  },
};

function cellStraightOn({ world: { grid }, cell, course }: Mouse): number | undefined {
  const next = cell + Math.round(Math.sin(course)) * grid.width + Math.round(Math.cos(course));
  return neighbours(grid, cell).includes(next) ? next : undefined;
}

const blindingFlash: Item = {
  reach: 8,
  seconds: 5,
  effect: (mouse) => ({
    name: "blinded",
    step: () => void tryToAdvance(mouse, mouse.world.grid, mouse.course, mouse.speed * STEP),
  }),
  inPuzzles: {
    turns: 3,
    effect: (mouse) => ({ name: "blinded", step: () => mouse.walk(1, () => cellStraightOn(mouse)) }),
  },
};

const stayPut = (): Behaviour => ({ name: "stunned", step() {} });

const stunBomb: Item = {
  reach: 8,
  seconds: 5,
  effect: stayPut,
  inPuzzles: { turns: 3, effect: stayPut },
};

export const ITEMS: Record<ItemId, Item> = { flash: flashBomb, blind: blindingFlash, stun: stunBomb };
