import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface ConfirmProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  onConfirm(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <Button autofocus onClick={props.onCancel}>{props.cancelLabel ?? "Cancel"}</Button>
      <Button kind="primary" onClick={props.onConfirm}>{props.confirmLabel}</Button>
    </>
  );
  return <Dialog title={props.title} onClose={props.onCancel} actions={actions}>{props.children}</Dialog>;
}
