// Our blocks, as Blockly defines them, and the toolbox that offers them.
import type { Block, Field, FieldDropdown, utils, Workspace } from "blockly/core";
import {
  type BlockKind,
  CRUMB_TESTS,
  LONGEST_ROUTINE_NAME,
  REPEATS,
  WALL_TESTS,
} from "../../../../lib/maze/programs/program.ts";
import { t } from "../../../platform/messages.ts";
import { BLOCK_LOOKS, type BlockLook, type BlockType } from "../block_looks.ts";

/** A narrow screen shows one group at a time. */
const GROUPS: Record<"moves" | "loops" | "tests" | "routines", BlockType[]> = {
  moves: ["go-west", "go-north", "go-south", "go-east", "step", "turn-left", "turn-right", "back", "crumb", "stop"],
  loops: ["repeat", "until"],
  tests: ["if", "else"],
  routines: ["routine", "call"],
};

export function toolboxFor(allowed: readonly BlockKind[], inGroups: boolean): utils.toolbox.ToolboxInfo {
  const isAllowed = (type: BlockType): boolean =>
    allowed.includes(type === "call" ? "routine" : type.split("-")[0] as BlockKind);
  const groups = (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => ({
    kind: "category",
    name: t(`programs.group.${group}`),
    cssconfig: { container: `blocklyToolboxCategoryContainer group-${group}` },
    contents: GROUPS[group].filter(isAllowed).map((type) => ({ kind: "block", type, gap: 12 })),
  })).filter(({ contents }) => contents.length > 0);
  return inGroups
    ? { kind: "categoryToolbox", contents: groups }
    : { kind: "flyoutToolbox", contents: groups.flatMap(({ contents }) => contents) };
}

export function routineNames(workspace: Workspace, except?: Block): string[] {
  return workspace.getBlocksByType("routine").filter((block) => block !== except && !block.isInsertionMarker())
    .map((block) => block.getFieldValue("name"));
}

/** `wanted`, or that with a number if another routine has it. Null for no name. */
function freeName(block: Block, wanted: string): string | null {
  const [taken, name] = [routineNames(block.workspace, block), wanted.trim().slice(0, LONGEST_ROUTINE_NAME)];
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name.slice(0, LONGEST_ROUTINE_NAME - 4)} ${number}`;
  return free || null;
}

function picture(path: string): Field {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 24 24"><path d="${path}" fill="none" ` +
    `stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
  const image = new Blockly.FieldImage(`data:image/svg+xml,${encodeURIComponent(svg)}`, 26, 26);
  // It only decorates, and would otherwise be read out as "empty".
  return Object.assign(image, { computeAriaLabel: () => "" });
}

/** Its choices are the routines that there are, but it keeps the name of one that has gone. */
function routineChoice(): Field {
  class RoutineChoice extends Blockly.FieldDropdown {
    protected override doClassValidation_(name?: string): string | null {
      return name ?? null;
    }
    protected override getText_(): string | null {
      return this.getValue();
    }
  }
  return new RoutineChoice(function (this: FieldDropdown) {
    const workspace = this.getSourceBlock()?.workspace;
    const names = workspace ? routineNames(workspace) : [];
    return (names.length > 0 ? names : [this.getValue() ?? t("programs.block.routineName")]).map((
      name,
    ) => [name, name]);
  });
}

/** The name and the field of a block's one setting, if it has one. */
function settingOf(block: Block, type: BlockType, allowed: readonly BlockKind[]): [string, Field] | null {
  if (type === "call") return ["name", routineChoice()];
  if (type === "routine") {
    const name = new Blockly.FieldTextInput(t("programs.block.routineName"), (name) => freeName(block, name));
    return ["name", name as Field];
  }
  if (type === "repeat") {
    const counts = Array.from({ length: REPEATS.most - REPEATS.least + 1 }, (_, index) => `${REPEATS.least + index}`);
    return ["times", new Blockly.FieldDropdown(counts.map((count) => [count, count])) as Field];
  }
  if (!["until", "if", "else"].includes(type)) return null;
  const tests = [...WALL_TESTS, ...allowed.includes("crumb") ? CRUMB_TESTS : []];
  const field = new Blockly.FieldDropdown(tests.map((test) => [t(`programs.test.${test}`), test]));
  field.setValue(type === "until" ? "finish" : "way-ahead");
  return ["test", field as Field];
}

/** Stands for a block's setting in its sentence. */
const SETTING = "\t";

function build(block: Block, type: BlockType, allowed: readonly BlockKind[]): void {
  const { colour, path }: BlockLook = BLOCK_LOOKS[type];
  const [before, after] = t(`programs.block.${type === "else" ? "if" : type}`, { setting: SETTING }).split(SETTING);
  const setting = settingOf(block, type, allowed);
  const heading = block.appendDummyInput();
  if (path) heading.appendField(picture(path));
  if (before.trim()) heading.appendField(before.trim());
  // In the toolbox, a tap anywhere on a block adds it.
  if (setting) heading.appendField(Object.assign(setting[1], { isClickableInFlyout: () => false }), setting[0]);
  if (after?.trim()) heading.appendField(after.trim());
  if (setting && type !== "call") block.appendStatementInput("body");
  if (type === "else") {
    // The blank picture makes the arm as thick as a block, so that its word clears the notch.
    block.appendDummyInput().appendField(t("programs.block.else")).appendField(picture(""));
    block.appendStatementInput("else");
  }
  block.setColour(colour);
  block.setPreviousStatement(type !== "start" && type !== "routine");
  block.setNextStatement(type !== "routine");
  if (type === "start") block.setDeletable(false);
}

export function defineBlocks(allowed: readonly BlockKind[]): void {
  for (const type of Object.keys(BLOCK_LOOKS) as BlockType[]) {
    Blockly.Blocks[type] = {
      init(this: Block): void {
        build(this, type, allowed);
      },
    };
  }
}
