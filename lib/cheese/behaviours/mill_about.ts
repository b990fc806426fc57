import { findPath } from "../../grid/mod.ts";
import { NO_SLOT } from "../arena.ts";
import { nearestCell } from "../creatures/creature.ts";
import type { Mouse } from "../creatures/mouse.ts";
import { amble } from "./amble.ts";
import type { Instinct } from "./behaviour.ts";

const HURRY = 2;

/** With no way to the cheese, a mouse keeps moving and keeps out of the slots, so that the puzzle can be finished. */
export function millAbout(mouse: Mouse): Instinct {
  const { round } = mouse;
  const isBareFloor = (cell: number): boolean => round.arena.slotAt[cell] === NO_SLOT;
  return {
    name: "shut-out",
    applies: () => !mouse.hasWayIn,
    plan() {
      if (isBareFloor(mouse.cell)) return;
      const exit = nearestCell(round.grid, mouse, isBareFloor);
      if (exit === undefined) mouse.goUnderground("burrowed");
      else mouse.follow(findPath(round.grid, mouse.cell, exit)?.cells);
    },
    step() {
      if (mouse.isOut) mouse.walk(isBareFloor(mouse.cell) ? 1 : HURRY, () => amble(mouse, isBareFloor));
    },
  };
}
