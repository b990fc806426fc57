import type { ComponentChildren, JSX } from "preact";

import { APP_AUTHOR, APP_NAME, APP_VERSION } from "../../lib/games.ts";
import { rich, t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm, Dialog } from "../ui/Dialog.tsx";
import { Picture } from "../ui/Picture.tsx";
import type { Leaving, MazeApp } from "./app.ts";
import { EXPLORER, HEDGE, RATS } from "./art/figures.ts";
import { ShapeIcon } from "./art/Shapes.tsx";
import { bold } from "./Fields.tsx";
import { helpTopics } from "./help.ts";
import { PieceDialog } from "./edit/PieceDialog.tsx";
import { ExportDialog } from "./export/ExportDialog.tsx";
import { NewDialog } from "./generate/NewDialog.tsx";
import { SaveDialog } from "./saves/SaveDialog.tsx";
import { ReadingDialog } from "./load/ReadingChoice.tsx";
import { FinishDialog } from "./play/FinishDialog.tsx";
import { MoreDialog } from "./play/MoreDialog.tsx";

import { easyWalking } from "./play/settings.ts";

interface NoticeProps {
  title: string;
  picture: JSX.Element;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that only has to be read. */
function Notice({ title, picture, onClose, children }: NoticeProps): JSX.Element {
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={<Button kind="primary" class="px-8" autofocus onClick={onClose}>{t("ui.ok")}</Button>}
    >
      <div class="flex items-center gap-4">
        {picture}
        <div class="min-w-0 wrap-anywhere">{children}</div>
      </div>
    </Dialog>
  );
}

function AboutDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Notice title={t("maze.about.title")} picture={<ShapeIcon shapes={RATS[0]} class="size-20" />} onClose={onClose}>
      <p class="font-display text-xl font-semibold">{t("maze.about.name", { site: APP_NAME })}</p>
      <p>{t("maze.about.author", { author: APP_AUTHOR })}</p>
      <p>{t("maze.about.version", { version: APP_VERSION })}</p>
    </Notice>
  );
}

function MazeHelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("mazeHelp.title")} wide onClose={onClose}>
      {helpTopics().map(({ heading, paragraphs }) => (
        <section key={heading} class="mb-3 space-y-1">
          <h3 class="text-lg text-accent-ink">{heading}</h3>
          {paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
        </section>
      ))}
    </Dialog>
  );
}

interface UnsavedDialogProps {
  name: string;
  leaving: Leaving;
  onProceed(): void;
  onSave(): void;
  onClose(): void;
}

function UnsavedDialog({ name, leaving, onProceed, onSave, onClose }: UnsavedDialogProps): JSX.Element {
  const actions = (
    <>
      <Button kind="danger" class="order-last w-full" onClick={onProceed}>
        {t(`maze.unsaved.${leaving}`)}
      </Button>
      <Button class="flex-auto" autofocus onClick={onClose}>{t("ui.cancel")}</Button>
      <Button kind="primary" class="flex-auto" onClick={onSave}>{t("maze.saveAs")}</Button>
    </>
  );
  return (
    <Dialog title={t("maze.unsaved.title")} onClose={onClose} actions={actions}>
      <p class="wrap-anywhere">
        {rich("maze.unsaved.warning", { name, b: bold })}
      </p>
    </Dialog>
  );
}

const WARNING_PICTURES = { illegal: EXPLORER, blocked: HEDGE };

/** Whichever dialog the app is showing. */
export function MazeDialogs({ app, uploads }: { app: MazeApp; uploads: boolean }): JSX.Element | null {
  const dialog = app.dialog.value;
  const open = app.open.value;
  const onClose = (): void => void (app.dialog.value = null);
  const closeAnd = (proceed: () => void) => (): void => {
    onClose();
    proceed();
  };
  if (!dialog) return null;

  switch (dialog.kind) {
    case "warning":
      return (
        <Notice
          title={t(`maze.${dialog.cause}.title`)}
          picture={
            <ShapeIcon
              shapes={open && open.themeName.value !== "garden" ? open.theme.traveller : WARNING_PICTURES[dialog.cause]}
              class="size-20"
            />
          }
          onClose={onClose}
        >
          <p>
            {t(
              dialog.cause === "illegal" && open?.isEasyWalking
                ? "maze.easyWalking.advice"
                : `maze.${dialog.cause}.advice`,
            )}
          </p>
          {dialog.offersEasyWalking && (
            <>
              <Button class="mt-3 mb-1 px-3" onClick={closeAnd(() => easyWalking.value = true)}>
                {t("maze.easyWalking.try")}
              </Button>
              <p class="text-sm text-soft">{t("maze.easyWalking.hint")}</p>
            </>
          )}
        </Notice>
      );
    case "refused":
      return (
        <Notice
          title={dialog.title}
          picture={<Picture name="emoji:page-facing-up" class="size-14" />}
          onClose={onClose}
        >
          {dialog.fileName && <p class="font-bold">{dialog.fileName}</p>}
          <p>{dialog.reason}</p>
        </Notice>
      );
    case "reading":
      return (
        <ReadingDialog
          readings={dialog.readings}
          onChoose={(reading) => closeAnd(() => dialog.onChoose(reading))()}
          onClose={onClose}
        />
      );
    case "more":
      return open && <MoreDialog app={app} open={open} onClose={onClose} />;
    case "pieces":
      return open && <PieceDialog open={open} onClose={onClose} />;
    case "help":
      return <MazeHelpDialog onClose={onClose} />;
    case "about":
      return <AboutDialog onClose={onClose} />;
    case "new":
      return <NewDialog app={app} onClose={onClose} />;
    case "export":
      return open && <ExportDialog app={app} open={open} onClose={onClose} />;
    case "save":
      return open && <SaveDialog app={app} open={open} uploads={uploads} onSaved={dialog.proceed} onClose={onClose} />;
    case "finished":
      return open && (
        <FinishDialog
          app={app}
          open={open}
          fewest={dialog.fewest}
          aided={dialog.aided}
          newBest={dialog.newBest}
          stars={dialog.stars}
          onClose={onClose}
        />
      );
    case "unsaved":
      return open && (
        <UnsavedDialog
          name={open.name.value}
          leaving={dialog.leaving}
          onProceed={closeAnd(dialog.proceed)}
          onSave={() => app.showDialog({ kind: "save", proceed: dialog.proceed })}
          onClose={onClose}
        />
      );
    case "restart":
      return (
        <Confirm
          title={t("maze.restart.title")}
          confirmLabel={t("maze.restart.button")}
          cancelLabel={t("maze.restart.cancel")}
          onConfirm={closeAnd(() => open?.play.restart())}
          onCancel={onClose}
        >
          {t("maze.restart.warning")}
        </Confirm>
      );
  }
}
