import type { Item } from "./item.ts";

export const stunBomb: Item = {
  name: "Stun bomb",
  does: "Mice stay where they are, even in a slot.",
  reach: 8,
  seconds: 5,
  effect: () => ({ name: "stunned", step() {} }),
};
