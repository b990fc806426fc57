import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { EDITS, type PlanCell, type PlanTool } from "../../../lib/cheese/editing.ts";
import { type LevelPlan, planRefusal } from "../../../lib/cheese/plan.ts";
import { makeLevelCode } from "../../../lib/cheese/sharing.ts";
import type { Message } from "../../../lib/messages/message.ts";
import { historyCommand } from "../../platform/keys.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { UndoButtons } from "../../ui/UndoButtons.tsx";
import { planTitle, SHARED_PREFIX } from "../level_names.ts";
import { goBack, goTo, switchTo } from "../navigation.ts";
import { EditorBoard } from "./EditorBoard.tsx";
import { PictureDialog, RulesDialog, ShareDialog } from "./EditorDialogs.tsx";
import { EditedLevel } from "./my_levels.ts";
import { Verdict } from "./Verdict.tsx";

const TOOLS: { id: PlanTool; picture: PictureName; forDrawings?: true }[] = [
  { id: "outline", picture: "emoji:pencil", forDrawings: true },
  { id: "cut", picture: "emoji:scissors", forDrawings: true },
  { id: "mouse", picture: "art:cheese/mouse-smart" },
  { id: "wall", picture: "emoji:brick" },
  { id: "cat", picture: "art:cheese/cat" },
  { id: "cheese", picture: "art:cheese/cheese" },
  { id: "erase", picture: "emoji:sponge" },
];

const DIALOGS = { picture: PictureDialog, rules: RulesDialog, share: ShareDialog };
const SMALL_BUTTONS = "flex flex-wrap gap-0.5 *:flex-auto *:flex-col *:gap-0 *:px-0 *:py-0.5 *:text-xs big:gap-1";

function Editing({ level }: { level: EditedLevel }): JSX.Element {
  const { plan } = level;
  const isDrawn = typeof plan.figure === "object";
  const [chosen, setChosen] = useState<PlanTool>("mouse");
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const [refused, setRefused] = useState<{ plan: LevelPlan; reason: Message }>();
  const offered = TOOLS.filter(({ forDrawings }) => isDrawn || !forDrawings);
  const tool = offered.some(({ id }) => id === chosen) ? chosen : "mouse";
  const refusal = useMemo(() => planRefusal(plan), [plan]);
  useLayoutEffect(() => level.followOtherTabs(), []);
  useLayoutEffect(() => {
    if (dialog) return;
    const undoOrRedo = (event: KeyboardEvent): void => {
      const step = historyCommand(event);
      if (!step) return;
      event.preventDefault();
      level[step]();
    };
    addEventListener("keydown", undoOrRedo);
    return () => removeEventListener("keydown", undoOrRedo);
  }, [dialog]);
  useLayoutEffect(
    () => void (typeof plan.figure === "object" && plan.figure.corners.length === 0 && setChosen("outline")),
    [plan.figure],
  );

  const edit = (from: PlanCell, to: PlanCell, via?: PlanCell[]): void => {
    const edited = EDITS[tool](plan, from, to, via);
    if (edited.ok) level.change(edited.value);
    else setRefused({ plan, reason: edited.error });
  };
  const choose = (tool: PlanTool): void => {
    setChosen(tool);
    setRefused(undefined);
  };
  const tryOn = (screen: string) => (): void => goTo(`${screen}/${SHARED_PREFIX}${makeLevelCode(plan)}`);
  const message = refused?.plan === plan ? refused.reason : refusal;
  const OpenDialog = dialog && DIALOGS[dialog];
  const tools = (
    <>
      <UndoButtons edits={level} />
      <IconButton icon="lucide:log-out" label={t("cheese.exit")} onClick={goBack} />
    </>
  );
  return (
    <GameFrame title={planTitle(plan)} tools={tools}>
      <div class="mx-auto flex size-full max-w-6xl flex-col gap-1.5 px-1.5 pb-2 big:gap-4 big:px-4 landscape:flex-row">
        <div class="grid min-h-0 min-w-0 flex-1 place-items-center [container-type:size]">
          <EditorBoard plan={plan} tool={tool} onEdit={edit} />
        </div>
        <div class="flex flex-col justify-center gap-1.5 big:gap-4 landscape:w-85 big:landscape:w-96">
          <div role="group" aria-label={t("cheeseEditor.tools")} class={SMALL_BUTTONS}>
            {offered.map(({ id, picture }) => (
              <Button key={id} aria-pressed={id === tool} onClick={() => choose(id)}>
                <Picture name={picture} class="size-6 big:size-10" />
                {t(`cheeseEditor.tool.${id}.name`)}
              </Button>
            ))}
          </div>
          <p class="min-h-8 content-center text-center text-sm leading-none text-soft">
            {t(`cheeseEditor.tool.${tool}.how`)}
          </p>
          <div class="flex min-h-12 items-center rounded-2xl bg-accent-tint px-3 text-sm leading-tight font-bold big:min-h-20 big:text-base">
            {message ? <p role="status">{t(message)}</p> : <Verdict plan={plan} />}
          </div>
          <div class={`${SMALL_BUTTONS} big:*:py-2 big:*:text-sm`}>
            <Button icon="lucide:image" onClick={() => setDialog("picture")}>{t("cheeseEditor.picture.title")}</Button>
            <Button icon="lucide:bomb" onClick={() => setDialog("rules")}>{t("cheeseEditor.rules.button")}</Button>
            <Button icon="lucide:share-2" onClick={() => setDialog("share")}>{t("cheeseEditor.share.button")}</Button>
            <Button kind="primary" icon="lucide:timer" disabled={refusal !== null} onClick={tryOn("try")}>
              {t("cheeseEditor.tryTimed")}
            </Button>
            <Button kind="primary" icon="lucide:puzzle" disabled={refusal !== null} onClick={tryOn("puzzle")}>
              {t("cheeseEditor.tryPuzzle")}
            </Button>
          </div>
        </div>
      </div>
      {OpenDialog && <OpenDialog level={level} onClose={() => setDialog(null)} />}
    </GameFrame>
  );
}

export function LevelEditor({ id }: { id: string }): JSX.Element | null {
  const [level] = useState(() => EditedLevel.open(id));
  useLayoutEffect(() => void (level ?? switchTo("editor")), []);
  return level ? <Editing level={level} /> : null;
}
