import { signal, useSignal } from "@preact/signals";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Miniature, miniature } from "../../../lib/maze/card.ts";
import { generateMaze, sizeFor } from "../../../lib/maze/generate.ts";
import { blankMaze } from "../../../lib/maze/maze.ts";
import { readOutline } from "../../../lib/maze/outline.ts";
import { type Algorithm, ALGORITHMS, newSeed, readRecipe, suitsDivision } from "../../../lib/maze/recipe.ts";
import type { RuleName } from "../../../lib/maze/rules/pieces.ts";
import { readRuleRecipe, type RuleDifficulty } from "../../../lib/maze/rules/recipe.ts";
import { shortestRoute } from "../../../lib/maze/solve.ts";
import { routePath } from "../../../lib/maze/svg_paths.ts";
import { t } from "../../platform/messages.ts";
import { prefersReducedMotion } from "../../platform/motion.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import type { MazeApp } from "../app.ts";
import { Thumbnail } from "../art/Shapes.tsx";
import { NumberField } from "../Fields.tsx";
import { RuleChoice } from "./RuleChoice.tsx";
import { type MazeShape, sampleOf, ShapeChoice } from "./ShapeChoice.tsx";

type Style = Algorithm | "blank";

const SAMPLE = { columns: 12, rows: 9 };
/** Each gives a maze that is typical of its style. */
const SAMPLE_SEEDS: Record<Algorithm, number> = { backtracker: 82, kruskal: 87, prim: 52, wilson: 45, division: 6 };

/** With the way through, which is where the styles differ most. */
function sample(style: Style, loops: number): Miniature {
  if (style === "blank") return miniature(blankMaze(SAMPLE));
  const maze = generateMaze({ ...SAMPLE, algorithm: style, loops, seed: SAMPLE_SEEDS[style] });
  return { ...miniature(maze), route: routePath(maze, shortestRoute(maze)!) };
}

interface StyleChoiceProps {
  style: Style;
  /** The pictures show these too. */
  loops: number;
  allowsDivision: boolean;
  onChange(style: Style): void;
}

function StyleChoice({ style, loops, allowsDivision, onChange }: StyleChoiceProps): JSX.Element {
  const choices = useMemo(() =>
    [...ALGORITHMS, "blank" as const].map((value) => {
      const label = (
        <>
          <Thumbnail picture={sample(value, loops)} class="mb-0.5 w-full rounded-sm bg-none" />
          <span class="text-sm">{t(`maze.style.${value}`)}</span>
        </>
      );
      return { value, label, disabled: value === "division" && !allowsDivision };
    }), [loops, allowsDivision]);

  return (
    <div>
      <Choices
        legend={t("mazeMaker.style")}
        hideLegend
        class="grid grid-cols-3 gap-2 *:px-1.5 *:pt-1.5 sm:grid-cols-6"
        choices={choices}
        value={style}
        onChange={onChange}
      />
      <p class="mt-2 min-h-10 text-sm sm:min-h-0 big:landscape:text-base" aria-live="polite">
        <b>{t(`mazeMaker.about.${style}`)}</b>{" "}
        {style !== "blank" && <span class="text-soft">({t(`mazeMaker.method.${style}`)})</span>}
      </p>
    </div>
  );
}

const SIZES = [["tiny", "5"], ["easy", "10"], ["medium", "16"], ["hard", "30"], ["giant", "1000"]] as const;

/** Kept while the page is open, so that another maze of the same kind is two taps away. */
const form = signal({
  style: "backtracker" as Style,
  shape: { grid: "square", outline: "" } as MazeShape,
  /** The size that was last picked, as the side of a square maze. Empty once numbers are typed. */
  side: "10",
  columns: "10",
  rows: "10",
  loops: 0,
  rules: [] as RuleName[],
  difficulty: "medium" as RuleDifficulty,
  watch: IS_BROWSER && !prefersReducedMotion(),
});

function change(changes: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...changes };
}

/** Each grid and outline needs its own columns and rows for a size. */
function reshape(shape: MazeShape, side: string): void {
  const size = sizeFor(shape, Number(side));
  const style = form.value.style === "division" && !suitsDivision(shape) ? "backtracker" : form.value.style;
  change({ shape, side, style, ...side && { columns: String(size.columns), rows: String(size.rows) } });
}

function Loops({ loops }: { loops: number }): JSX.Element {
  const effect = loops === 0
    ? t("mazeMaker.loops.none")
    : loops === 100
    ? t("mazeMaker.loops.all")
    : t("mazeMaker.loops.some", { share: loops / 100 });
  return (
    <label class="block">
      <span class="flex items-baseline justify-between gap-2">
        <span class="font-display font-medium">{t("mazeMaker.loops.label")}</span>
        <span class="text-sm text-soft">{effect}</span>
      </span>
      <input
        type="range"
        class="slider"
        step={5}
        value={loops}
        onInput={(event) => change({ loops: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function NewDialog({ app, onClose }: { app: MazeApp; onClose(): void }): JSX.Element {
  const formId = useId();
  const seed = useSignal("");
  const { style, shape, side, columns, rows, loops, rules, difficulty, watch } = form.value;
  const hasRules = rules.length > 0;
  const blank = style === "blank" && !hasRules;
  const preview = useMemo(() => !shape.outline || readOutline(shape.outline).ok ? sampleOf(shape, 10) : null, [shape]);
  const seedText = (!blank && seed.value.trim()) || String(newSeed(Math.random));
  const recipe = hasRules
    ? readRuleRecipe({ rules: rules.join(), difficulty, seed: seedText })
    : readRecipe({ ...shape, columns, rows, algorithm: blank ? undefined : style, loops: `${loops}`, seed: seedText });

  const make = (event: Event): void => {
    event.preventDefault();
    if (!recipe.ok) return;
    onClose();
    if ("rules" in recipe.value) app.openRecipe(recipe.value);
    else if (blank) app.openBlank(recipe.value);
    else if (watch) app.growing.value = recipe.value;
    else app.openRecipe(recipe.value);
  };
  const actions = (
    <>
      <p class="flex-1 self-center text-sm font-bold text-bad" role="alert">
        {shape.outline === "picture:" && !hasRules ? t("mazeMaker.pictureNeeded") : !recipe.ok && t(recipe.error)}
      </p>
      <Button
        type="submit"
        form={formId}
        kind="primary"
        class="self-end"
        icon="lucide:sprout"
        autofocus
        disabled={!recipe.ok}
      >
        {t("mazeMaker.make")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("maze.newMaze")} wide onClose={onClose} actions={actions}>
      <form id={formId} class="space-y-1 big:landscape:space-y-4" onSubmit={make}>
        <RuleChoice rules={rules} difficulty={difficulty} onChange={change} />
        <div hidden={hasRules} class="grid items-center gap-x-8 gap-y-2 pb-1 sm:grid-cols-[1fr_11rem]">
          <ShapeChoice shape={shape} onChange={(shape) => reshape(shape, side)} />
          {preview && (
            <Thumbnail picture={preview} class={`h-32 w-full rounded-xl p-1 ${shape.outline ? "" : "max-sm:hidden"}`} />
          )}
        </div>
        {!hasRules && (
          <StyleChoice
            style={style}
            loops={loops}
            allowsDivision={suitsDivision(shape)}
            onChange={(style) => change({ style })}
          />
        )}
        <div class="grid gap-x-8 gap-y-2 sm:grid-cols-2">
          <div hidden={hasRules} class="space-y-2">
            <Choices
              legend={t("mazeMaker.size")}
              class="flex gap-1 text-sm *:flex-auto *:px-1"
              choices={SIZES.map(([size, value]) => ({ value, label: t(`maze.size.${size}`) }))}
              value={side}
              onChange={(side) => reshape(shape, side)}
            />
            <div class="flex gap-3">
              <NumberField
                label={t("mazeMaker.across")}
                value={columns}
                onInput={(columns) => change({ columns, side: "" })}
              />
              <NumberField label={t("mazeMaker.down")} value={rows} onInput={(rows) => change({ rows, side: "" })} />
            </div>
          </div>
          <div hidden={hasRules} class={blank ? "invisible" : ""}>
            <Loops loops={loops} />
            <Switch label={t("mazeMaker.watch")} checked={watch} onChange={(watch) => change({ watch })} />
          </div>
          <div class={`col-span-full grid items-center gap-x-8 gap-y-1 sm:grid-cols-2 ${blank ? "invisible" : ""}`}>
            <NumberField
              label={t("mazeMaker.seed.label")}
              placeholder={t("mazeMaker.seed.placeholder")}
              value={seed.value}
              onInput={(text) => seed.value = text}
            />
            <p class="text-sm text-soft">{t("mazeMaker.seed.about")}</p>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
