import type { LevelPlan } from "../plan.ts";
import type { PuzzleMove } from "./turns.ts";

/** Another board with a puzzle's new idea: a natural way to lose, which may try a piece that is refused, and a win. */
export interface Demonstration {
  plan: LevelPlan;
  losing: PuzzleMove[];
  winning: PuzzleMove[];
}

const piece = (slot: number): PuzzleMove => ({ kind: "piece", slot });

export type DemonstratedPuzzle = "lure-2" | `${"slot" | "fence" | "smell" | "cat"}-1` | `bomb-${1 | 3 | 5}`;

/** By the id of the puzzle that each comes before. */
export const DEMONSTRATIONS: Partial<Record<string, Demonstration>> = {
  "lure-2": {
    plan: {
      title: "",
      figure: "kite",
      theme: "picnic",
      cheese: [18, 16],
      stride: 7,
      mice: [3.5],
      walls: [[29, 3, 2, 6], [25, 3, 4, 2], [3, 19, 2, 12], [5, 29, 10, 2], [3, 3, 2, 12], [5, 3, 10, 2]],
    },
    losing: [piece(2), piece(0)],
    winning: [piece(1), piece(2), piece(0), piece(3)],
  },
  // The mouse stands in the tail's place, which refuses its piece. Closing the way in front of it wins.
  "slot-1": {
    plan: {
      title: "",
      figure: "fish",
      theme: "garden",
      cheese: [18, 17],
      stride: 7,
      mice: [3.5],
      walls: [[3, 25, 2, 6], [5, 29, 4, 2], [3, 3, 6, 2], [3, 5, 2, 4], [29, 3, 2, 6], [25, 3, 4, 2], [25, 29, 6, 2], [
        29,
        25,
        2,
        4,
      ]],
    },
    losing: [piece(1), piece(4), { kind: "wait" }],
    winning: [piece(1), piece(0), piece(3), piece(2), piece(4)],
  },
  "fence-1": {
    plan: {
      title: "",
      figure: "apple",
      theme: "playroom",
      cheese: [15, 18],
      stride: 6,
      mice: [9.5, 2, 5],
      walls: [[3, 3, 12, 2], [3, 5, 2, 10], [29, 3, 2, 12], [19, 3, 10, 2], [19, 29, 12, 2], [29, 19, 2, 10], [
        3,
        19,
        2,
        12,
      ], [5, 29, 10, 2]],
      fences: 1,
    },
    losing: [piece(3), piece(2), piece(0), { kind: "wait" }],
    winning: [{ kind: "fence", place: 30 }, piece(2), piece(1), piece(0), piece(3)],
  },
  "bomb-1": {
    plan: {
      title: "",
      figure: "fish",
      theme: "seaside",
      cheese: [14, 18],
      stride: 7,
      mice: [4.5, 7],
      walls: [[4, 29, 12, 2], [18, 29, 12, 2]],
      charges: { stun: 1 },
    },
    losing: [piece(2), piece(1), piece(3)],
    winning: [{ kind: "bomb", item: "stun", mouse: 1 }, piece(0), piece(1), piece(3), piece(2), piece(4)],
  },
  "bomb-3": {
    plan: {
      title: "",
      figure: "gem",
      theme: "seaside",
      cheese: [16, 16],
      stride: 5,
      mice: [5.5, 9.5],
      walls: [[29, 22, 2, 8], [3, 4, 2, 8]],
      charges: { flash: 1 },
    },
    losing: [piece(0), piece(4), piece(1)],
    winning: [piece(0), piece(1), { kind: "bomb", item: "flash", mouse: 1 }, piece(2), piece(3), piece(4)],
  },
  "bomb-5": {
    plan: {
      title: "",
      figure: "heart",
      theme: "seaside",
      cheese: [15, 18],
      stride: 6,
      mice: [7.5, 10.5],
      walls: [[4, 29, 8, 2], [22, 3, 8, 2]],
      charges: { blind: 1 },
    },
    losing: [piece(3), piece(0), piece(1), { kind: "wait" }, { kind: "wait" }],
    winning: [{ kind: "bomb", item: "blind", mouse: 0 }, piece(0), piece(1), piece(2), piece(3)],
  },
  "smell-1": {
    plan: {
      title: "",
      figure: "pizza",
      theme: "bakery",
      cheese: [15, 14],
      stride: 7,
      mice: [6, 3.5, 0.5],
      walls: [[3, 3, 12, 2], [3, 5, 2, 10], [22, 3, 2, 4]],
      smell: true,
    },
    losing: [piece(0), piece(1), piece(3)],
    winning: [piece(1), piece(2), piece(0), piece(3), piece(4)],
  },
  "cat-1": {
    plan: {
      title: "",
      figure: "fox",
      theme: "castle",
      cheese: [19, 16],
      stride: 5,
      mice: [8.5, 2],
      walls: [[10, 0, 2, 4]],
      cats: [[29, 21]],
    },
    losing: [piece(2), piece(0), piece(4), piece(3)],
    winning: [piece(0), piece(2), piece(4), piece(3), piece(1)],
  },
};
