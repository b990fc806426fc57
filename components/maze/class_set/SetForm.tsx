import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import {
  AGES,
  type ClassSet,
  drillOf,
  isPlainSet,
  MAX_TITLE_LENGTH,
  MAX_WORDS_LENGTH,
  PER_PAGE,
  SET_KINDS,
  sheetMazeSize,
} from "../../../lib/maze/class_set.ts";
import { TIMES_TABLES } from "../../../lib/maze/drill.ts";
import { MAZE_THEME_NAMES } from "../../../lib/maze/levels.ts";
import { GRIDS } from "../../../lib/maze/maze.ts";
import { OUTLINES } from "../../../lib/maze/outline.ts";
import { rich, t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import { NumberField } from "../Fields.tsx";
import { outlineName } from "../names.ts";
import { setKindName } from "./set_kind.ts";
import type { SetMaker } from "./set_maker.ts";

const AGE_CHOICES = Object.entries(AGES).map(([age, { label }]) => ({ value: age as ClassSet["age"], label }));
const PER_PAGE_CHOICES = PER_PAGE.map((value) => ({ value, label: value }));

const ROW = "flex gap-1 whitespace-nowrap *:px-1";

interface PickerProps<Value> {
  label: string;
  values: readonly Value[];
  nameOf(value: Value): string;
  value: Value;
  onChange(value: Value): void;
}

function Picker<Value extends string>({ label, values, nameOf, value, onChange }: PickerProps<Value>): JSX.Element {
  return (
    <label class="min-w-0 font-display font-medium">
      {label}
      <select
        class="field mt-1 w-full ps-2 font-sans text-sm"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {values.map((choice) => <option key={choice} value={choice}>{nameOf(choice)}</option>)}
      </select>
    </label>
  );
}

export function SetForm({ maker }: { maker: SetMaker }): JSX.Element {
  const [set, typed, named] = [maker.set.value, maker.typed.value, maker.names.value.length];
  const onChange = (changes: Partial<ClassSet>): void => maker.change(changes);
  const { columns, rows } = sheetMazeSize(set);
  const [hasShapes, hasAges] = [set.kind === "walls", drillOf(set) === null];
  return (
    <>
      <div class="flex items-end gap-1 *:flex-1">
        <Picker
          label={t("mazeSet.field.kind")}
          values={SET_KINDS}
          nameOf={setKindName}
          value={set.kind}
          onChange={(kind) => onChange({ kind })}
        />
        {set.kind === "table" && (
          <Picker
            label={t("mazeSet.field.table")}
            values={TIMES_TABLES.map(String)}
            nameOf={(table) => `× ${table}`}
            value={`${set.table}`}
            onChange={(table) => onChange({ table: Number(table) })}
          />
        )}
      </div>
      {set.kind === "spelling" && (
        <label class="flex items-center gap-2 text-sm font-bold">
          {t("mazeSet.field.words")}
          <input
            class="field w-0 flex-1"
            maxLength={MAX_WORDS_LENGTH}
            value={set.words}
            onInput={(event) => onChange({ words: event.currentTarget.value })}
          />
        </label>
      )}
      <div hidden={!hasAges}>
        <Choices
          legend={t("mazeSet.age")}
          class={ROW}
          choices={AGE_CHOICES}
          value={set.age}
          onChange={(age) => onChange({ age })}
        />
        <p class="mt-1 text-sm text-soft">
          {isPlainSet(set)
            ? t("mazeSet.plainSize", { columns, rows, moves: AGES[set.age].leastMoves })
            : hasShapes
            ? t("mazeSet.shapedSize", { columns, rows })
            : <bdi>{columns} × {rows}</bdi>}
        </p>
      </div>
      <div class={`grid gap-1 ${hasShapes ? "grid-cols-[1.1fr_1fr_1fr]" : ""}`}>
        {hasShapes && (
          <>
            <Picker
              label={t("mazeMaker.grid")}
              values={GRIDS}
              nameOf={(grid) => t(`maze.grid.${grid}`)}
              value={set.grid}
              onChange={(grid) => onChange({ grid })}
            />
            <Picker
              label={t("mazeMaker.outline.label")}
              values={["none", ...Object.keys(OUTLINES)]}
              nameOf={outlineName}
              value={set.outline}
              onChange={(outline) => onChange({ outline })}
            />
          </>
        )}
        <Picker
          label={t("maze.themeLabel")}
          values={MAZE_THEME_NAMES}
          nameOf={(theme) => t(`maze.theme.${theme}`)}
          value={set.theme}
          onChange={(theme) => onChange({ theme })}
        />
      </div>
      {hasAges && (
        <Switch
          label={t("mazeSet.mixed")}
          hint={t("mazeSet.mixedHint")}
          checked={set.mixed}
          onChange={(mixed) => onChange({ mixed })}
        />
      )}
      <div class="grid grid-cols-2 gap-4">
        <Choices
          legend={t("mazeSet.perPage")}
          class={ROW}
          choices={PER_PAGE_CHOICES}
          value={set.perPage}
          onChange={(perPage) => onChange({ perPage })}
        />
        <Choices
          legend={t("mazeSet.paper")}
          class={ROW}
          choices={[{ value: "a4", label: "A4" }, { value: "letter", label: t("mazeSet.letter") }] as const}
          value={set.paper}
          onChange={(paper) => onChange({ paper })}
        />
      </div>
      <div class="grid grid-cols-[7.5rem_1fr] gap-4">
        <NumberField
          label={t("mazeSet.count")}
          value={named > 0 ? String(named) : typed.count}
          disabled={named > 0}
          onInput={(count) => maker.type({ count })}
        />
        <Switch label={t("mazeSet.answers")} checked={set.answers} onChange={(answers) => onChange({ answers })} />
      </div>
      <label class="flex items-center gap-2 text-sm font-bold">
        {t("mazeSet.titleLabel")}
        <input
          class="field w-0 flex-1"
          maxLength={MAX_TITLE_LENGTH}
          value={set.title}
          onInput={(event) => onChange({ title: event.currentTarget.value })}
        />
      </label>
      <label class="block text-sm font-bold">
        {rich("mazeSet.names.label", { note: (text) => <span class="font-normal text-soft">{text}</span> })}
        <textarea
          class="field mt-1 block w-full py-2"
          rows={3}
          placeholder={t("mazeSet.names.placeholder")}
          autocomplete="off"
          spellcheck={false}
          value={typed.names}
          onInput={(event) => maker.type({ names: event.currentTarget.value })}
        />
        {set.mixed && <span class="mt-1 block font-normal text-soft">{t("mazeSet.names.steps")}</span>}
      </label>
      <div class={`flex gap-2 ${set.mixed && set.steps.length > 0 ? "flex-col" : ""}`}>
        <NumberField
          label={t("mazeSet.seed")}
          inputMode={set.mixed ? "text" : "numeric"}
          value={typed.seed}
          onInput={(seed) => maker.type({ seed })}
        />
        <Button
          icon="lucide:shuffle"
          class="px-3"
          data-repeatable
          disabled={!IS_BROWSER}
          onClick={() => maker.shuffle()}
        >
          {t("mazeSet.shuffle")}
        </Button>
      </div>
      <p class="text-sm text-soft">
        {t("mazeSet.printAgain")}
        <noscript>{t("mazeSet.needsScript")}</noscript>
      </p>
    </>
  );
}
