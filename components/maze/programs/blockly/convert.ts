// Between our own format and Blockly's blocks. Nothing is ever stored in Blockly's.
import type { Block, BlockSvg, serialization, WorkspaceSvg } from "blockly/core";
import type { Program, ProgramBlock } from "../../../../lib/maze/programs/program.ts";

type BlockState = serialization.blocks.State;

const [MARGIN, GAP] = [36, 24];

function stateOf([block, ...rest]: ProgramBlock[]): { block?: BlockState } {
  if (!block) return {};
  const otherwise = block.do === "if" && block.else;
  const { times, test, name } = block as Partial<Record<"times" | "test" | "name", unknown>>;
  return {
    block: {
      type: "to" in block ? `${block.do}-${block.to}` : otherwise ? "else" : block.do,
      fields: times ? { times: `${times}` } : test ? { test } : name ? { name } : {},
      inputs: "body" in block ? { body: stateOf(block.body), ...otherwise && { else: stateOf(otherwise) } } : {},
      next: stateOf(rest),
    },
  };
}

/** Sets stacks one below another. */
export function stackUp(stacks: BlockSvg[]): void {
  let y = GAP / 2;
  for (const stack of stacks) {
    stack.moveTo(new Blockly.utils.Coordinate(stack.RTL ? -MARGIN : MARGIN, y));
    y += stack.getHeightWidth().height + GAP;
  }
}

/** Replaces what the workspace holds. */
export function writeWorkspace(workspace: WorkspaceSvg, { main, routines, spare = [] }: Program): void {
  const stacks: BlockState[] = [
    { type: "start", next: stateOf(main) },
    ...routines.map(({ name, body }) => ({ type: "routine", fields: { name }, inputs: { body: stateOf(body) } })),
    ...spare.flatMap((stack) => stateOf(stack).block ?? []),
  ];
  workspace.clear();
  for (const stack of stacks) Blockly.serialization.blocks.append(stack, workspace, { recordUndo: true });
  Blockly.renderManagement.triggerQueuedRenders(workspace);
  stackUp(workspace.getTopBlocks());
}

export function isSpare({ type }: Block): boolean {
  return type !== "start" && type !== "routine";
}

/** With the ids of its blocks, in the order of `blocksInUse`. */
export function readWorkspace(workspace: WorkspaceSvg): { program: Program; ids: string[] } {
  const ids: string[] = [];
  function blockOf(block: Block): ProgramBlock {
    ids.push(block.id);
    const [kind, to] = block.type.split("-");
    const [times, test, name] = ["times", "test", "name"].map((field) => block.getFieldValue(field));
    const held = (input: string): object =>
      block.getInput(input) ? { [input]: stackFrom(block.getInputTargetBlock(input)) } : {};
    const setting = to ? { to } : times ? { times: Number(times) } : test ? { test } : name ? { name } : {};
    return { do: kind === "else" ? "if" : kind, ...setting, ...held("body"), ...held("else") } as ProgramBlock;
  }
  function stackFrom(first: Block | null): ProgramBlock[] {
    return first ? [blockOf(first), ...stackFrom(first.getNextBlock())] : [];
  }
  const main = stackFrom(workspace.getBlocksByType("start")[0].getNextBlock());
  const routines = workspace.getBlocksByType("routine")
    .map((block) => ({ name: block.getFieldValue("name"), body: stackFrom(block.getInputTargetBlock("body")) }));
  const spare = workspace.getTopBlocks().filter(isSpare).map(stackFrom);
  return { program: { main, routines, ...spare.length > 0 && { spare } }, ids };
}
