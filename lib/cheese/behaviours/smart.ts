import { findPath, followField } from "../../grid/mod.ts";
import type { Mouse } from "../creatures/mouse.ts";
import type { Instinct } from "./behaviour.ts";

/** Follows a shortest path. One mouse finds it by A*; a crowd shares the round's field, which gives the same lengths. */
export function smart(mouse: Mouse): Instinct {
  const { round } = mouse;
  return {
    name: "smart",
    applies: () => true,
    plan() {
      const { grid, mice, cheeseCell, toCheese } = round;
      mouse.follow(
        mice.length === 1 ? findPath(grid, mouse.cell, cheeseCell)?.cells : followField(grid, toCheese, mouse.cell),
      );
    },
    step: () => mouse.walk(),
  };
}
