import type { ComponentProps, JSX } from "preact";
import { t } from "../platform/messages.ts";
import { IconButton } from "./Button.tsx";

export interface Undoable {
  canUndo: { readonly value: boolean };
  canRedo: { readonly value: boolean };
  undo(): void;
  redo(): void;
}

export function UndoButton(props: Omit<ComponentProps<typeof IconButton>, "label">): JSX.Element {
  return <IconButton icon="lucide:undo-2" label={t("ui.undo")} data-repeatable {...props} />;
}

export function UndoButtons({ edits, kind = "quiet" }: { edits: Undoable; kind?: "plain" | "quiet" }): JSX.Element {
  return (
    <>
      <UndoButton kind={kind} disabled={!edits.canUndo.value} onClick={() => edits.undo()} />
      <IconButton
        kind={kind}
        icon="lucide:redo-2"
        label={t("ui.redo")}
        data-repeatable
        disabled={!edits.canRedo.value}
        onClick={() => edits.redo()}
      />
    </>
  );
}
