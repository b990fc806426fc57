import type { JSX } from "preact";
import type { MazeApp } from "../../../client/maze/app.ts";
import { EXPLORER, HEDGE } from "../../../client/maze/art/figures.ts";
import { WARNINGS } from "../../../client/maze/play.ts";
import { Confirm } from "../../ui/Confirm.tsx";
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
      return <FromWorkshop app={app} show={({ AboutDialog }) => <AboutDialog onClose={close} />} />;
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
    case "unsaved":
      return (
        <FromWorkshop
          app={app}
          show={({ UnsavedDialog }) => (
            <UnsavedDialog app={app} verb={dialog.verb} onProceed={closeAnd(dialog.proceed)} onClose={close} />
          )}
        />
      );
  }
}
