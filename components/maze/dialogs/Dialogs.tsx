import type { JSX } from "preact";
import type { MazeApp } from "../../../client/maze/app.ts";
import { EXPLORER, HEDGE, RATS } from "../../../client/maze/art/figures.ts";
import { WARNINGS } from "../../../client/maze/play.ts";
import { APP_AUTHOR, APP_NAME, APP_VERSION } from "../../../lib/games.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { FromWorkshop } from "../FromWorkshop.tsx";
import { Figure } from "../Shapes.tsx";
import { FinishDialog } from "./FinishDialog.tsx";
import { Message } from "./Message.tsx";

const ADVICE = {
  illegal: { shapes: EXPLORER, text: "Go one square at a time: up, down, left or right." },
  blocked: { shapes: HEDGE, text: "The hedge is too thick. Look for another way round." },
};

/** Whichever dialog the app is showing. */
export function Dialogs({ app, uploads }: { app: MazeApp; uploads: boolean }): JSX.Element | null {
  const dialog = app.dialog.value;
  const open = app.open.value;
  const close = (): void => void (app.dialog.value = null);
  const closeAnd = (proceed: () => void) => (): void => {
    close();
    proceed();
  };

  switch (dialog?.kind) {
    case undefined:
      return null;
    case "help":
      return <FromWorkshop app={app} show={({ HelpDialog }) => <HelpDialog onClose={close} />} />;
    case "new":
      return <FromWorkshop app={app} show={({ NewDialog }) => <NewDialog app={app} onClose={close} />} />;
    case "export":
      return open && (
        <FromWorkshop app={app} show={({ ExportDialog }) => <ExportDialog app={app} open={open} onClose={close} />} />
      );
    case "save":
      return open && (
        <FromWorkshop
          app={app}
          show={({ SaveDialog }) => <SaveDialog app={app} open={open} uploads={uploads} onClose={close} />}
        />
      );
    case "finished":
      return open && (
        <FinishDialog app={app} open={open} fewest={dialog.fewest} newBest={dialog.newBest} onClose={close} />
      );
    case "about":
      return (
        <Message title="About" picture={<Figure shapes={RATS[0]} class="size-20" />} onClose={close}>
          <p class="font-display text-xl font-semibold">{APP_NAME} Maze</p>
          <p>Author: {APP_AUTHOR}</p>
          <p>Version {APP_VERSION}</p>
        </Message>
      );
    case "warning":
      return (
        <Message
          title={WARNINGS[dialog.cause]}
          picture={<Figure shapes={ADVICE[dialog.cause].shapes} class="size-20" />}
          onClose={close}
        >
          {ADVICE[dialog.cause].text}
        </Message>
      );
    case "refused":
      return (
        <Message
          title={dialog.title}
          picture={<Picture name="emoji:page-facing-up" class="size-14" />}
          onClose={close}
        >
          {dialog.fileName && <p class="font-bold">{dialog.fileName}</p>}
          <p>{dialog.reason}</p>
        </Message>
      );
    case "restart":
      return (
        <Confirm
          title="Start again?"
          confirmLabel="Start again"
          cancelLabel="Keep going"
          onConfirm={closeAnd(() => open?.play.restart())}
          onCancel={close}
        >
          You will go back to the flag, and your trail will be swept away.
        </Confirm>
      );
    case "unsaved": {
      const actions = (
        <>
          <Button kind="danger" class="max-sm:order-last max-sm:w-full" onClick={closeAnd(dialog.proceed)}>
            {dialog.verb} without saving
          </Button>
          <Button class="max-sm:flex-1" autofocus onClick={close}>Cancel</Button>
          <Button kind="primary" class="max-sm:flex-1" onClick={() => app.dialog.value = { kind: "save" }}>
            Save As
          </Button>
        </>
      );
      return (
        <Dialog title="You have unsaved edits" onClose={close} actions={actions}>
          <p class="wrap-anywhere">
            Your changes to <b>{open?.name.value}</b> will be lost unless you save them.
          </p>
        </Dialog>
      );
    }
  }
}
