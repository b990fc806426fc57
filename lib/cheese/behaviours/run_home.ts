import { findPath } from "../../grid/mod.ts";
import { cellAt } from "../arena.ts";
import type { Mouse } from "../creatures/mouse.ts";
import type { Behaviour } from "./behaviour.ts";

const PACE = 3;

/** A startled mouse runs back towards its hole. */
export function runHome(mouse: Mouse): Behaviour {
  const { grid } = mouse.round;
  return {
    name: "startled",
    plan: () => mouse.follow(findPath(grid, mouse.cell, cellAt(grid, mouse.hole))?.cells),
    step: () => mouse.walk(PACE),
  };
}
