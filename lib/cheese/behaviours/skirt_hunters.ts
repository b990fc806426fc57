import { distanceField, followField, type Grid } from "../../grid/mod.ts";
import { cellAt, isFloor } from "../arena.ts";
import type { Mouse } from "../creatures/mouse.ts";
import type { Round } from "../round.ts";
import type { Instinct } from "./behaviour.ts";

/** In cells. */
const BERTH = 3;
const STEPS_BETWEEN_LOOKS = 30;

interface SafeMap {
  grid: Grid;
  toCheese: ArrayLike<number>;
  madeAt: number;
  /** The round's own field at the time, which changes when a piece is placed. */
  madeFrom: ArrayLike<number>;
}

const sharedMaps = new WeakMap<Round, SafeMap>();

function withHuntersBlocked({ grid, creatures }: Round): Grid {
  const blocked = grid.blocked.slice();
  for (const hunter of creatures.filter(({ isHunting }) => isHunting)) {
    for (let down = -BERTH; down <= BERTH; down++) {
      for (let across = -BERTH; across <= BERTH; across++) {
        const near = { x: hunter.x + across, y: hunter.y + down };
        if (Math.hypot(across, down) <= BERTH && isFloor(grid, near)) blocked[cellAt(grid, near)] = 1;
      }
    }
  }
  return { ...grid, blocked };
}

/** All the mice of a round share one map, redrawn twice a second. */
function safeMap(round: Round): SafeMap {
  const known = sharedMaps.get(round);
  if (known?.madeFrom === round.toCheese && round.steps - known.madeAt < STEPS_BETWEEN_LOOKS) return known;
  const grid = withHuntersBlocked(round);
  const map = { grid, toCheese: distanceField(grid, round.cheeseCell), madeAt: round.steps, madeFrom: round.toCheese };
  sharedMaps.set(round, map);
  return map;
}

/** A smart, wary mouse takes the shortest path that gives hunters a wide berth, where there is one. */
export function skirtHunters(mouse: Mouse): Instinct {
  const { round } = mouse;
  const isCareful = round.level.wary === true && mouse.plan.mind === "smart";
  let map: SafeMap;
  function plan(): void {
    map = safeMap(round);
    mouse.follow(followField(map.grid, map.toCheese, mouse.cell));
  }
  return {
    name: "skirting",
    applies: () => isCareful && safeMap(round).toCheese[mouse.cell] < Infinity,
    plan,
    step() {
      if (map !== safeMap(round)) plan();
      mouse.walk();
    },
  };
}
