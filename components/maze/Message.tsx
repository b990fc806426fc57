import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface MessageProps {
  title: string;
  picture: JSX.Element;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that only has to be read. */
export function Message({ title, picture, onClose, children }: MessageProps): JSX.Element {
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={<Button kind="primary" class="px-8" autofocus onClick={onClose}>OK</Button>}
    >
      <div class="flex items-center gap-4">
        {picture}
        <div class="min-w-0 wrap-anywhere">{children}</div>
      </div>
    </Dialog>
  );
}
