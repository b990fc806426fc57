import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../platform/history.ts";
import { t } from "../platform/messages.ts";
import { Button, IconButton } from "./Button.tsx";

interface DialogProps {
  title: string;
  /** Asked for by Escape, Back and the close button. The parent closes the dialog by no longer rendering it. */
  onClose(): void;
  /** Buttons, which stay in view below the content. Give the usual one `autofocus`. */
  actions?: ComponentChildren;
  wide?: boolean;
  /** It fills the screen, and its content may fill it. */
  full?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, full, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing, before it is removed, hands the focus back.
    return () => element.close();
  }, []);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);

  const onCancel = (event: Event): void => {
    // A file chooser's "cancel" bubbles up to here too.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={`dialog ${full ? "h-dvh max-w-none" : wide ? "max-w-3xl" : ""}`}
      aria-labelledby={titleId}
      onCancel={onCancel}
    >
      <div class="flex items-center gap-2 py-2 pe-2 ps-5 short:py-1">
        <h2 id={titleId} class="min-w-0 flex-1 text-2xl wrap-anywhere short:text-xl">{title}</h2>
        <IconButton icon="lucide:x" label={t("ui.close")} data-close onClick={onClose} />
      </div>
      {children && (
        <div class="scroll-shadows min-h-0 grow overflow-y-auto px-5 pt-1 pb-4 -outline-offset-4" tabIndex={0}>
          {children}
        </div>
      )}
      {actions && <div class="flex flex-wrap justify-end gap-3 px-5 pt-1 pb-5 short:pb-3">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** An answer is on its way, and cannot be changed. */
  disabled?: boolean;
  onConfirm(): void;
  onCancel(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <Button autofocus disabled={props.disabled} onClick={props.onCancel}>
        {props.cancelLabel ?? t("ui.cancel")}
      </Button>
      <Button kind="primary" data-final disabled={props.disabled} onClick={props.onConfirm}>
        {props.confirmLabel}
      </Button>
    </>
  );
  return <Dialog title={props.title} onClose={props.onCancel} actions={actions}>{props.children}</Dialog>;
}
