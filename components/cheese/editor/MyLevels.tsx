import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FIRST_PLAN } from "../../../lib/cheese/editing.ts";
import { isSamePlan, type LevelPlan } from "../../../lib/cheese/plan.ts";
import type { MadeLevel } from "../../../lib/cheese/saves.ts";
import { parseLevelCode, parseLevelFile } from "../../../lib/cheese/sharing.ts";
import { readSaveFile } from "../../platform/files.ts";
import { t } from "../../platform/messages.ts";
import type { Saved } from "../../platform/storage.ts";
import { Button, FileButton, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { PlanPicture } from "../art/PlanPicture.tsx";
import { planTitle, SHARED_PREFIX } from "../level_names.ts";
import { goTo } from "../navigation.ts";
import { Screen } from "../screens/Screen.tsx";
import { addLevel, deleteLevel, myLevels } from "./my_levels.ts";
import { Verdict } from "./Verdict.tsx";

function editNew(plan: LevelPlan): void {
  goTo(`edit/${addLevel(plan)}`);
}

/** A level that was begun and never touched is used again, so that blank ones do not pile up. */
function editBlank(): void {
  const blank = myLevels().find(({ value }) => isSamePlan(value.plan, FIRST_PLAN));
  goTo(`edit/${blank?.id ?? addLevel(FIRST_PLAN)}`);
}

export function MyLevels(): JSX.Element {
  const levels = myLevels();
  const [deleting, setDeleting] = useState<Saved<MadeLevel> | null>(null);
  const [problem, setProblem] = useState<string>();
  const openFile = async (file: File): Promise<void> => {
    const text = await readSaveFile(file);
    const plan = text.ok ? parseLevelFile(text.value) : text;
    if (plan.ok) editNew(plan.value);
    else setProblem(t("cheeseEditor.list.badFile", { reason: plan.error }));
  };
  const remove = (id: string): void => {
    deleteLevel(id);
    setDeleting(null);
  };
  return (
    <Screen title={t("cheeseEditor.list.title")}>
      <div class="grid grid-cols-2 gap-3 *:px-2">
        <Button kind="primary" icon="lucide:plus" onClick={editBlank}>{t("cheeseEditor.list.new")}</Button>
        <FileButton accept=".json,application/json" onFile={openFile}>{t("cheeseEditor.list.open")}</FileButton>
      </div>
      {problem && <p role="alert" class="font-bold wrap-anywhere text-bad">{problem}</p>}
      {levels.length === 0 && (
        <div class="mx-auto flex max-w-xs flex-col gap-3 text-center text-soft">
          <PlanPicture plan={{ ...FIRST_PLAN, mice: [10, 4], walls: [[26, 4, 2, 8], [4, 26, 8, 2]] }} />
          <p>{t("cheeseEditor.list.empty")}</p>
        </div>
      )}
      <ul class="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {levels.map((level) => (
          <li key={level.id} class="card relative">
            <button
              type="button"
              class="w-full rounded-card p-2 pb-0 text-start"
              onClick={() => goTo(`edit/${level.id}`)}
            >
              <PlanPicture plan={level.value.plan} />
              <span class="block truncate py-2.5 pe-9 font-bold" dir="auto">{planTitle(level.value.plan)}</span>
            </button>
            <IconButton
              icon="lucide:trash-2"
              label={t("cheeseEditor.delete.label", { title: planTitle(level.value.plan) })}
              class="absolute inset-e-0 bottom-0"
              onClick={() => setDeleting(level)}
            />
          </li>
        ))}
      </ul>
      {deleting && (
        <Confirm
          title={t("cheeseEditor.delete.question", { title: planTitle(deleting.value.plan) })}
          confirmLabel={t("cheeseEditor.delete.confirm")}
          onConfirm={() => remove(deleting.id)}
          onCancel={() => setDeleting(null)}
        >
          {t("cheeseEditor.delete.warning")}
        </Confirm>
      )}
    </Screen>
  );
}

/** Where a shared link leads. */
export function SharedLevel({ code }: { code: string }): JSX.Element {
  const plan = useMemo(() => parseLevelCode(code), [code]);
  if (!plan.ok) {
    return (
      <Screen title={t("cheeseEditor.shared.title")}>
        <Picture name="art:cheese/cheese-worried" class="mx-auto mt-10 size-32" />
        <p role="alert" class="text-center text-lg font-bold wrap-anywhere">
          {t("cheeseEditor.shared.failed", { reason: plan.error })}
        </p>
      </Screen>
    );
  }
  return (
    <Screen title={planTitle(plan.value)}>
      <div class="grid items-center gap-4 landscape:grid-cols-2">
        <PlanPicture plan={plan.value} class="mx-auto max-h-[48dvh] landscape:max-h-[75dvh]" />
        <div class="mx-auto flex w-full max-w-sm flex-col gap-2.5">
          <div class="min-h-6 text-center font-bold">
            <Verdict plan={plan.value} />
          </div>
          <Button kind="primary" large icon="lucide:puzzle" onClick={() => goTo(`puzzle/${SHARED_PREFIX}${code}`)}>
            {t("cheeseEditor.shared.asPuzzle")}
          </Button>
          <Button icon="lucide:timer" onClick={() => goTo(`play/${SHARED_PREFIX}${code}`)}>
            {t("cheeseEditor.shared.timed")}
          </Button>
          <Button icon="lucide:pencil" onClick={() => editNew(plan.value)}>{t("cheeseEditor.shared.copy")}</Button>
        </div>
      </div>
    </Screen>
  );
}
