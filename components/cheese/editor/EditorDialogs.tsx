import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withFigure } from "../../../lib/cheese/editing.ts";
import { type FigureId, FIGURES } from "../../../lib/cheese/figures/all.ts";
import { DRAWING_COLOURS, type DrawingColour } from "../../../lib/cheese/figures/drawn.ts";
import { CHEESE_THEMES, ITEM_IDS } from "../../../lib/cheese/level.ts";
import { type LevelPlan, PLAN_LIMITS, planRefusal, STRIDES } from "../../../lib/cheese/plan.ts";
import { makeLevelCode, makeLevelFile } from "../../../lib/cheese/sharing.ts";
import { download } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import { FigureArt } from "../art/FigureArt.tsx";
import { planTitle } from "../level_names.ts";
import type { EditedLevel } from "./my_levels.ts";

interface EditorDialogProps {
  level: EditedLevel;
  onClose(): void;
}

export function PictureDialog({ level, onClose }: EditorDialogProps): JSX.Element {
  const { plan } = level;
  const [replacement, setReplacement] = useState<FigureId | "drawing">();
  const use = (figure: FigureId | "drawing"): void => {
    level.change(withFigure(plan, figure));
    onClose();
  };
  const choose = typeof plan.figure === "object" && plan.figure.corners.length > 0 ? setReplacement : use;
  if (replacement) {
    return (
      <Confirm
        title={t("cheeseEditor.picture.replaceQuestion")}
        confirmLabel={t("cheeseEditor.picture.replace")}
        cancelLabel={t("cheeseEditor.picture.keep")}
        onConfirm={() => use(replacement)}
        onCancel={onClose}
      />
    );
  }
  return (
    <Dialog title={t("cheeseEditor.picture.title")} wide onClose={onClose}>
      <div class="grid grid-cols-4 gap-2 sm:grid-cols-8">
        <Button kind="primary" icon="lucide:pencil" class="col-span-full" onClick={() => choose("drawing")}>
          {t("cheeseEditor.picture.draw")}
        </Button>
        {Object.entries(FIGURES).map(([id, figure]) => (
          <Button
            key={id}
            class="p-1"
            aria-label={t(`cheese.figure.${figure.id}`)}
            aria-pressed={plan.figure === id}
            onClick={() => choose(id as FigureId)}
          >
            <FigureArt figure={figure} class="aspect-square w-full" />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

function NumberChoice(
  { legend, least = 0, most, value = 0, onChange }: {
    legend: string;
    least?: number;
    most: number;
    value?: number;
    onChange(value: number): void;
  },
): JSX.Element {
  const choices = Array.from(
    { length: most - least + 1 },
    (_, index) => ({ value: least + index, label: least + index }),
  );
  return <Choices class="flex gap-1 *:min-w-0 *:px-0" {...{ legend, choices, value, onChange }} />;
}

const WORD_CHOICES = "flex flex-wrap gap-2 *:flex-auto";
const COLOURS = Object.keys(DRAWING_COLOURS) as DrawingColour[];

export function RulesDialog({ level, onClose }: EditorDialogProps): JSX.Element {
  const { plan } = level;
  const change = (fields: Partial<LevelPlan>): void => level.change({ ...plan, ...fields });
  const { figure, charges } = plan;
  return (
    <Dialog
      title={t("cheeseEditor.rules.title")}
      wide
      onClose={onClose}
      actions={<Button kind="primary" onClick={onClose}>{t("ui.done")}</Button>}
    >
      <div class="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {ITEM_IDS.map((item) => (
          <NumberChoice
            key={item}
            legend={t(`cheese.item.${item}.name`)}
            most={PLAN_LIMITS.charges}
            value={charges?.[item]}
            onChange={(count) => change({ charges: { ...charges, [item]: count } })}
          />
        ))}
        <NumberChoice
          legend={t("cheeseEditor.rules.fences")}
          most={PLAN_LIMITS.fences}
          value={plan.fences}
          onChange={(fences) => change({ fences })}
        />
        <NumberChoice
          legend={t("cheeseEditor.rules.stride")}
          {...STRIDES}
          value={plan.stride}
          onChange={(stride) => change({ stride })}
        />
        <Switch
          label={t("cheeseEditor.rules.smell")}
          hint={t("cheeseEditor.rules.smellHint")}
          checked={plan.smell ?? false}
          onChange={(smell) => change({ smell })}
        />
        <Choices
          legend={t("cheeseEditor.rules.place")}
          class={WORD_CHOICES}
          choices={CHEESE_THEMES.map((value) => ({ value, label: t(`cheeseEditor.place.${value}`) }))}
          value={plan.theme}
          onChange={(theme) => change({ theme })}
        />
        {typeof figure === "object" && (
          <Choices
            legend={t("cheeseEditor.rules.colour")}
            class={WORD_CHOICES}
            choices={COLOURS.map((value) => ({ value, label: t(`cheeseEditor.colour.${value}`) }))}
            value={figure.colour}
            onChange={(colour) => change({ figure: { ...figure, colour } })}
          />
        )}
      </div>
    </Dialog>
  );
}

export function ShareDialog({ level, onClose }: EditorDialogProps): JSX.Element {
  const { plan } = level;
  const refusal = planRefusal(plan);
  const save = (): void =>
    download(`${planTitle(plan)}.cheese.json`, new Blob([makeLevelFile(plan)], { type: "application/json" }));
  return (
    <Dialog
      title={t("cheeseEditor.share.title")}
      onClose={onClose}
      actions={<Button icon="lucide:download" onClick={save}>{t("cheeseEditor.share.save")}</Button>}
    >
      <div class="flex flex-col gap-3">
        <label class="flex flex-col gap-1 font-display font-medium">
          {t("cheeseEditor.share.name")}
          <input
            class="field"
            dir="auto"
            maxLength={PLAN_LIMITS.title}
            value={plan.title}
            onInput={({ currentTarget }) => level.rename(currentTarget.value.slice(0, PLAN_LIMITS.title))}
          />
        </label>
        {!refusal && (
          <CopyField
            label={t("cheeseEditor.share.link")}
            text={`${location.origin}/cheese#level/${makeLevelCode(plan)}`}
          />
        )}
        <p class="text-soft">
          {refusal ? t("cheeseEditor.share.notYet", { reason: refusal }) : t("cheeseEditor.share.private")}
        </p>
      </div>
    </Dialog>
  );
}
