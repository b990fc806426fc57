// A program for the explorer: a small JSON tree. Saves and links hold it, so add to these lists and rename nothing.
import * as v from "valibot";
import { message } from "../../messages/message.ts";
import { rule, type Schema, wholeNumber } from "../../parse.ts";
import { type Direction, DIRECTIONS } from "../maze.ts";

export const MOST_BLOCKS = 100;
export const REPEATS = { least: 2, most: 20 };
export const LONGEST_ROUTINE_NAME = 20;

export const WALL_TESTS = ["finish", "wall-ahead", "way-ahead", "way-left", "way-right"] as const;
/** A new way is one with no crumb at its other end. */
export const CRUMB_TESTS = ["new-ahead", "new-left", "new-right", "crumb-ahead", "crumb-left", "crumb-right"] as const;
export type ProgramTest = typeof WALL_TESTS[number] | typeof CRUMB_TESTS[number];

export type ProgramBlock =
  | { do: "go"; to: Direction }
  | { do: "turn"; to: "left" | "right" }
  | { do: "step" | "back" | "crumb" | "stop" }
  | { do: "repeat"; times: number; body: ProgramBlock[] }
  | { do: "until"; test: ProgramTest; body: ProgramBlock[] }
  | { do: "if"; test: ProgramTest; body: ProgramBlock[]; else?: ProgramBlock[] }
  | { do: "call"; name: string };

export interface Routine {
  name: string;
  body: ProgramBlock[];
}

export interface Program {
  main: ProgramBlock[];
  routines: Routine[];
  /** Stacks that lie about in the editor. They are kept, but neither run nor counted against par. */
  spare?: ProgramBlock[][];
}

export const EMPTY_PROGRAM: Program = { main: [], routines: [] };

/** What a level may allow. "crumb" brings the tests for crumbs, and "routine" both defines and calls. */
export const BLOCK_KINDS = [
  "go",
  "step",
  "turn",
  "back",
  "crumb",
  "repeat",
  "until",
  "if",
  "else",
  "routine",
  "stop",
] as const;
export type BlockKind = typeof BLOCK_KINDS[number];

/** These blocks and all that they hold, in reading order. */
function blocksWithin(stack: readonly ProgramBlock[]): ProgramBlock[] {
  return stack.flatMap((block) =>
    "body" in block ? [block, ...blocksWithin([...block.body, ...block.do === "if" && block.else || []])] : block
  );
}

/** Those of the main stack, and then those of each routine. */
export function blocksInUse({ main, routines }: Program): ProgramBlock[] {
  return blocksWithin([...main, ...routines.flatMap(({ body }) => body)]);
}

/** What is set against par. A routine's heading counts as one. */
export function blockCount(program: Program): number {
  return blocksInUse(program).length + program.routines.length;
}

export function usesOnly(program: Program, allowed: readonly BlockKind[]): boolean {
  const kindsOf = (block: ProgramBlock): BlockKind[] => [
    block.do === "call" ? "routine" : block.do === "if" && block.else ? "else" : block.do,
    ..."test" in block && /^(new|crumb)/.test(block.test) ? ["crumb" as const] : [],
  ];
  return blocksInUse(program).flatMap(kindsOf).every((kind) => allowed.includes(kind));
}

/** It counts before the shape is checked, and without recursion, so that no nesting can overflow the stack. */
export function isWithinBlockLimit(program: unknown): boolean {
  let blocks = 0;
  for (const parts = [program]; parts.length > 0 && blocks <= MOST_BLOCKS;) {
    const part = parts.pop();
    if (typeof part !== "object" || part === null) continue;
    if ("do" in part || "name" in part) blocks++;
    for (const inner of Object.values(part)) parts.push(inner);
  }
  return blocks <= MOST_BLOCKS;
}

const test = v.picklist([...WALL_TESTS, ...CRUMB_TESTS]);
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_ROUTINE_NAME));
const body: Schema<ProgramBlock[]> = v.array(v.lazy(() => block));
const block: Schema<ProgramBlock> = v.variant("do", [
  v.object({ do: v.literal("go"), to: v.picklist(DIRECTIONS) }),
  v.object({ do: v.literal("turn"), to: v.picklist(["left", "right"]) }),
  v.object({ do: v.picklist(["step", "back", "crumb", "stop"]) }),
  v.object({ do: v.literal("repeat"), times: wholeNumber(REPEATS.least, REPEATS.most), body }),
  v.object({ do: v.literal("until"), test, body }),
  v.object({ do: v.literal("if"), test, body, else: v.optional(body) }),
  v.object({ do: v.literal("call"), name }),
]);

export const programSchema: Schema<Program> = v.pipe(
  v.unknown(),
  rule(isWithinBlockLimit, message("program.tooManyBlocks", { most: MOST_BLOCKS })),
  v.object({
    main: body,
    routines: v.optional(v.array(v.object({ name, body })), []),
    spare: v.optional(v.pipe(v.array(body), v.maxLength(MOST_BLOCKS))),
  }),
);
