import type { BlockSvg, Connection, Events, WorkspaceSvg } from "blockly/core";
import { clamp } from "../../../../lib/geometry.ts";
import type { ProgramStep } from "../../../../lib/maze/programs/interpreter.ts";
import {
  type BlockKind,
  blocksInUse,
  isWithinBlockLimit,
  MOST_BLOCKS,
  type Program,
  type ProgramBlock,
  usesOnly,
} from "../../../../lib/maze/programs/program.ts";
import { isSameJson } from "../../../../lib/saves.ts";
import { pageDirection } from "../../../platform/messages.ts";
import { defineBlocks, routineNames, toolboxFor } from "./blocks.ts";
import { isSpare, readWorkspace, stackUp, writeWorkspace } from "./convert.ts";
import { blocklyLook } from "./look.ts";

/** At this, a block is 44 pixels high. They grow with the screen, for a projector. */
const LEAST_SCALE = 0.92;
/** Begins the group of the events that come of showing a program, which are not the player's edits. */
const REDRAW = "redraw ";

/** Blockly, editing one of our programs until `close`. */
export class BlockWorkspace {
  readonly #workspace: WorkspaceSvg;
  #program!: Program;
  #ids: string[] = [];
  /** The block that was last touched, next to which a tapped one goes. */
  #touched: string | undefined;
  #dragged: string | undefined;
  #unmark = (): void => {};
  #isClosed = false;
  #resizing = new ResizeObserver(() => {
    const [workspace, scrolled] = [this.#workspace, this.#workspace.scrollX - this.#startEdge()];
    Blockly.svgResize(workspace);
    if (workspace.RTL) workspace.scroll(this.#startEdge() + scrolled, workspace.scrollY);
  });

  constructor(
    host: HTMLElement,
    /** The toolbox then opens a group at a time. */
    isNarrow: boolean,
    private allowed: readonly BlockKind[],
    program: Program,
    private onEdit: (program: Program) => void,
  ) {
    defineBlocks(allowed);
    const workspace = this.#workspace = Blockly.inject(host, {
      ...blocklyLook(),
      toolbox: toolboxFor(allowed, isNarrow),
      horizontalLayout: isNarrow,
      rtl: pageDirection() === "rtl",
      // The start block is no part of a program.
      maxBlocks: MOST_BLOCKS + 1,
      trashcan: !isNarrow,
      maxTrashcanContents: 0,
      modalInputs: false,
      comments: false,
      collapse: false,
      disable: false,
      move: { scrollbars: true, drag: true, wheel: true },
      zoom: {
        startScale: clamp(Math.min(innerWidth / 1400, innerHeight / 800), LEAST_SCALE, 1.5),
        pinch: true,
        minScale: 0.5,
        maxScale: 2,
      },
    });
    Blockly.Events.disable();
    this.show(program);
    Blockly.Events.enable();
    workspace.scroll(this.#startEdge(), 0);
    // Blockly measures its words on this.
    document.querySelector(".blocklyComputeCanvas")?.setAttribute("aria-hidden", "true");
    workspace.addChangeListener((event) => this.#hear(event));
    const flyout = workspace.getFlyout()!.getWorkspace();
    flyout.addChangeListener((event) => {
      const tapped = event instanceof Blockly.Events.Click && flyout.getBlockById(event.blockId ?? "");
      if (tapped) this.#add(tapped);
    });
    // Enter adds a block as a tap does. Blockly would pick it up, and a second Enter would leave it joined to nothing.
    workspace.getInjectionDiv().addEventListener("keydown", (event) => {
      const focused = Blockly.getFocusManager().getFocusedNode();
      if (!["Enter", " "].includes(event.key) || !(focused instanceof Blockly.BlockSvg && focused.isInFlyout)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#add(focused);
    }, true);
    this.#resizing.observe(host);
  }

  close(): void {
    this.#isClosed = true;
    this.#resizing.disconnect();
    this.#workspace.dispose();
  }

  show(program: Program): void {
    if (program === this.#program) return;
    // Another tab's edit can come while a group is open.
    const toolbox = this.#workspace.getToolbox();
    const group = toolbox?.getSelectedItem();
    this.#program = program;
    this.#redraw();
    if (group && !toolbox!.getSelectedItem()) toolbox!.setSelectedItem(group);
  }

  undo(): void {
    this.#workspace.undo(false);
  }

  /** Lights up the running block, with its test's answer or its lap, and rings the one that stopped the run. */
  mark(step: ProgramStep | null, culprit?: ProgramBlock): void {
    this.#unmark();
    const marked = culprit ?? step?.block;
    const block = marked && this.#workspace.getBlockById(this.#ids[blocksInUse(this.#program).indexOf(marked)]);
    if (!block) return;
    const look = culprit ? "at-fault" : "running";
    const badge = marked === step?.block ? this.#badge(block, step) : null;
    block.addClass(look);
    this.#bringIntoView(block);
    this.#unmark = () => {
      badge?.remove();
      if (!block.isDeadOrDying()) block.removeClass(look);
    };
  }

  #add({ type }: BlockSvg): void {
    if (this.#workspace.remainingCapacity() === 0) return;
    Blockly.serialization.blocks.append({ type }, this.#workspace, { recordUndo: true });
  }

  /** Where lines of blocks begin, in pixels from the left of the view. */
  #startEdge(): number {
    return this.#workspace.RTL ? this.#workspace.getMetricsManager().getViewMetrics().width : 0;
  }

  #bringIntoView(block: BlockSvg): void {
    const { x, y } = block.getRelativeToSurfaceXY();
    const left = x - (block.RTL ? 120 : 30);
    this.#workspace.scrollBoundsIntoView(new Blockly.utils.Rect(y, y + 60, left, left + 150));
  }

  #badge(block: BlockSvg, { answer, lap }: ProgramStep): SVGElement | null {
    if (answer === undefined && !lap) return null;
    const { createSvgElement } = Blockly.utils.dom;
    const transform = `translate(${block.RTL ? 14 : -14} 24)`;
    const place = { transform, "aria-hidden": "true", "data-answer": `${answer ?? lap}` };
    const badge = createSvgElement("g", place, block.getSvgRoot());
    const fill = lap ? "#33261f" : answer ? "#1c7a3e" : "#c5302b";
    createSvgElement("circle", { r: 18, fill, stroke: "#fff", "stroke-width": 3 }, badge);
    if (lap) {
      const text = { y: 7, fill: "#fff", "text-anchor": "middle", "font-size": 20, "font-weight": 800 };
      createSvgElement("text", text, badge).textContent = `${lap}`;
    } else {
      const d = answer ? "M-9 1l6 7 12-15" : "M-7-7l14 14M7-7l-14 14";
      createSvgElement(
        "path",
        { d, fill: "none", stroke: "#fff", "stroke-width": 5, "stroke-linecap": "round" },
        badge,
      );
    }
    return badge;
  }

  #redraw(): void {
    Blockly.Events.setGroup(REDRAW + Blockly.utils.idGenerator.genUid());
    writeWorkspace(this.#workspace, this.#program);
    Blockly.Events.setGroup(false);
    this.#ids = readWorkspace(this.#workspace).ids;
    this.#dimSpares();
  }

  #dimSpares(): void {
    for (const block of this.#workspace.getAllBlocks()) {
      if (!block.getParent() && isSpare(block)) block.addClass("spare");
      else block.removeClass("spare");
    }
  }

  #hear(event: Events.Abstract): void {
    if (this.#isClosed || event.group.startsWith(REDRAW) && event.recordUndo) return;
    const { BlockChange, BlockCreate, BlockDrag, Click, Selected } = Blockly.Events;
    if (event instanceof Click) this.#touched = event.blockId;
    if (event instanceof Selected && event.newElementId && this.#workspace.getBlockById(event.newElementId)) {
      this.#touched = event.newElementId;
    }
    if (event instanceof BlockDrag) this.#touched = this.#dragged = event.blockId;
    if (event instanceof BlockChange && event.recordUndo) this.#followRename(event);
    // Whether a new block is being dragged is told by the event after this one.
    if (event instanceof BlockCreate && event.recordUndo) queueMicrotask(() => this.#welcome(event));
    else if (!this.#workspace.isDragging()) this.#read();
  }

  #followRename({ blockId, name, oldValue, newValue, group }: Events.BlockChange): void {
    if (name !== "name" || this.#workspace.getBlockById(blockId!)?.type !== "routine") return;
    // A new routine has just given up a name that another had first.
    if (routineNames(this.#workspace).includes(oldValue as string)) return;
    Blockly.Events.setGroup(group);
    for (const call of this.#workspace.getBlocksByType("call")) {
      if (call.getFieldValue("name") === oldValue) call.setFieldValue(newValue, "name");
    }
    Blockly.Events.setGroup(false);
  }

  /** A block that was tapped in the toolbox, and not dragged from it, joins the program by itself. */
  #welcome({ blockId, group }: Events.BlockCreate): void {
    const workspace = this.#workspace;
    const block = workspace.getBlockById(blockId!);
    if (!block || this.#isClosed) return;
    Blockly.Events.setGroup(group || true);
    const names = routineNames(workspace);
    if (block.type === "routine") block.setFieldValue(block.getFieldValue("name"), "name");
    if (block.type === "call" && names.length > 0 && !names.includes(block.getFieldValue("name"))) {
      block.setFieldValue(names[0], "name");
    }
    if (blockId !== this.#dragged && !workspace.isDragging()) {
      if (block.previousConnection) this.#nextPlace(block).connect(block.previousConnection);
      this.#touched = blockId;
      Blockly.renderManagement.finishQueuedRenders().then(() => this.#settle(block, group));
    }
    Blockly.Events.setGroup(false);
  }

  /** Stacks grow into one another, so they are set one below another again. */
  #settle(added: BlockSvg, group: string): void {
    if (this.#isClosed || added.isDeadOrDying()) return;
    const others = this.#workspace.getTopBlocks(true).filter((block) => block !== added);
    Blockly.Events.setGroup(group || true);
    stackUp(added.getParent() ? others : [...others, added]);
    Blockly.Events.setGroup(false);
    Blockly.getFocusManager().focusNode(added);
    // From right to left, Blockly scrolls away from the start of the lines as it adds a block.
    if (added.RTL) this.#workspace.scroll(this.#startEdge(), this.#workspace.scrollY);
    this.#bringIntoView(added);
    this.#read();
  }

  /** Inside the touched block if it has an empty mouth, or else after it. With none, at the end of the main stack. */
  #nextPlace(added: BlockSvg): Connection {
    const touched = this.#touched === added.id ? null : this.#workspace.getBlockById(this.#touched ?? "");
    const endOf = (connection: Connection): Connection =>
      connection.targetBlock()?.lastConnectionInStack(false) ?? connection;
    if (!touched) return endOf(this.#workspace.getBlocksByType("start")[0].nextConnection!);
    const mouths = touched.inputList.flatMap(({ connection }) => connection ?? []);
    return mouths.find((mouth) => !mouth.isConnected()) ?? touched.nextConnection ?? endOf(mouths[0]);
  }

  #read(): void {
    // Half way through undoing a redraw.
    if (this.#workspace.getBlocksByType("start").length !== 1) return;
    const { program, ids } = readWorkspace(this.#workspace);
    // Blocks can be pasted from another level.
    if (!isWithinBlockLimit(program) || !usesOnly(program, this.allowed)) return this.#redraw();
    this.#ids = ids;
    this.#dimSpares();
    if (!isSameJson(program, this.#program)) this.onEdit(this.#program = program);
  }
}
