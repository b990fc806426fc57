// The levels made in this browser. Each is a save of its own, so that two tabs can work on two levels.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { isSamePlan, type LevelPlan, planSchema } from "../../../lib/cheese/plan.ts";
import { MADE_LEVEL_FORMAT, type MadeLevel } from "../../../lib/cheese/saves.ts";
import { wholeNumber } from "../../../lib/parse.ts";
import type { SaveFormat } from "../../../lib/saves.ts";
import { type Saved, SaveList } from "../../platform/storage.ts";
import { TabSave } from "../../platform/tab_save.ts";
import { newId } from "../../platform/world.ts";

const stored = new SaveList(MADE_LEVEL_FORMAT);

export function myLevels(): Saved<MadeLevel>[] {
  return stored.all().sort((a, b) => b.value.savedAt - a.value.savedAt);
}

function saveLevel(id: string, plan: LevelPlan): void {
  stored.at(id).write({ plan, savedAt: Date.now() });
}

/** Returns its id. */
export function addLevel(plan: LevelPlan): string {
  const id = newId();
  saveLevel(id, plan);
  return id;
}

export function deleteLevel(id: string): void {
  stored.at(id).remove();
}

/** The versions of a level that can be undone and redone, and the place of the present one. */
interface Versions {
  plans: LevelPlan[];
  at: number;
}

const VERSIONS_FORMAT: SaveFormat<Versions> = {
  name: "cheese-level-versions",
  schema: v.pipe(v.object({ plans: v.array(planSchema), at: wholeNumber(0) }), v.check(({ plans, at }) => at in plans)),
};
const MOST_VERSIONS = 200;

const opened = new Map<string, EditedLevel>();

/** A level in the editor, saved at each change. Its undo history lasts as long as the tab. */
export class EditedLevel {
  #versions: Signal<Versions>;
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.#canStep(-1));
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.#canStep(1));

  private constructor(private readonly id: string, plan: LevelPlan) {
    const kept = new TabSave(VERSIONS_FORMAT, id);
    this.#versions = signal(kept.read() ?? { plans: [plan], at: 0 });
    this.#versions.subscribe((versions) => kept.write(versions));
  }

  static open(id: string): EditedLevel | undefined {
    const plan = stored.at(id).read()?.plan;
    if (!plan) return undefined;
    if (!opened.has(id)) opened.set(id, new EditedLevel(id, plan));
    opened.get(id)!.#push(plan);
    return opened.get(id);
  }

  get plan(): LevelPlan {
    const { plans, at } = this.#versions.value;
    return plans[at];
  }

  change(plan: LevelPlan): void {
    this.#push(plan);
    saveLevel(this.id, plan);
  }

  /** Renames every version, so that undoing an edit does not take back the title a letter at a time. */
  rename(title: string): void {
    const { plans, at } = this.#versions.value;
    this.#versions.value = { plans: plans.map((plan) => ({ ...plan, title })), at };
    saveLevel(this.id, this.plan);
  }

  undo(): void {
    this.#step(-1);
  }

  redo(): void {
    this.#step(1);
  }

  /** Takes up another tab's edits, which this one would otherwise write over. Returns the function that stops it. */
  followOtherTabs(): () => void {
    return stored.at(this.id).watch(({ plan }) => this.#push(plan));
  }

  #canStep(by: number): boolean {
    const { plans, at } = this.#versions.value;
    return at + by in plans;
  }

  #step(by: number): void {
    if (!this.#canStep(by)) return;
    this.#versions.value = { ...this.#versions.value, at: this.#versions.value.at + by };
    saveLevel(this.id, this.plan);
  }

  #push(plan: LevelPlan): void {
    const { plans, at } = this.#versions.peek();
    if (isSamePlan(plan, plans[at])) return;
    const kept = [...plans.slice(0, at + 1), plan].slice(-MOST_VERSIONS);
    this.#versions.value = { plans: kept, at: kept.length - 1 };
  }
}
