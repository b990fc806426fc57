// The colour and picture of each card and block. White words can be read on every colour.
import type { Direction } from "../../../lib/maze/maze.ts";

export interface BlockLook {
  colour: string;
  /** Stroked in white, in a square from -12 to 12. */
  path?: string;
}

export const ARROW_LOOKS: Record<Direction, Required<BlockLook>> = {
  north: { colour: "#2563b8", path: "M0 8v-16M-7-1l7-7 7 7" },
  east: { colour: "#c2500a", path: "M-8 0h16M1-7l7 7-7 7" },
  south: { colour: "#7c3aad", path: "M0-8v16M-7 1l7 7 7-7" },
  west: { colour: "#cf2a74", path: "M8 0h-16M-1-7l-7 7 7 7" },
};

const [MOVE, LOOP, TEST, ROUTINE] = ["#2563b8", "#1f7a45", "#b4530a", "#7c3aad"];

/** By Blockly's name for each type of block. */
export const BLOCK_LOOKS = {
  start: { colour: "#5c4b40", path: "M-5-8l12 8-12 8z" },
  "go-west": ARROW_LOOKS.west,
  "go-north": ARROW_LOOKS.north,
  "go-south": ARROW_LOOKS.south,
  "go-east": ARROW_LOOKS.east,
  step: { colour: MOVE, path: "M-7 0l7-7 7 7M-7 8l7-7 7 7" },
  "turn-left": { colour: MOVE, path: "M7 9v-7a5 5 0 0 0-5-5h-10M-3-9l-6 6 6 6" },
  "turn-right": { colour: MOVE, path: "M-7 9v-7a5 5 0 0 1 5-5h10M3-9l6 6-6 6" },
  back: { colour: MOVE, path: "M-7 0l7 7 7-7M-7-8l7 7 7-7" },
  crumb: { colour: "#8a5420", path: "M-6 3h2v2h-2zM4-5h2v2h-2zM5 6h.1" },
  stop: { colour: "#c5302b", path: "M-6-6h12v12h-12z" },
  repeat: { colour: LOOP },
  until: { colour: LOOP },
  if: { colour: TEST },
  else: { colour: TEST },
  routine: { colour: ROUTINE },
  call: { colour: ROUTINE },
} satisfies Record<string, BlockLook>;

export type BlockType = keyof typeof BLOCK_LOOKS;
