import { tryToAdvance } from "../creatures/creature.ts";
import { STEP } from "../time.ts";
import type { Item } from "./item.ts";

export const blindingFlash: Item = {
  name: "Blinding flash",
  does: "Mice run straight on, and miss their turning.",
  reach: 8,
  seconds: 5,
  effect: (mouse) => ({
    name: "blinded",
    step: () => void tryToAdvance(mouse, mouse.round.grid, mouse.course, mouse.speed * STEP),
  }),
};
