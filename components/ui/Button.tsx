import { IS_BROWSER } from "fresh/runtime";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Picture.tsx";

interface Look {
  kind?: "plain" | "primary" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  class?: string;
  children?: ComponentChildren;
}

type ButtonProps = Look & Omit<JSX.IntrinsicElements["button"], keyof Look>;
type LinkButtonProps = Look & { href: string; download?: string | boolean };

function classesOf({ kind = "plain", large, class: classes = "" }: Look): string {
  return `button button-${kind} ${large ? "button-large" : ""} ${classes}`;
}

export function Button({ kind, large, icon, class: classes, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={classesOf({ kind, large, class: classes })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button with only an icon. `label` is its name for screen readers, and its tooltip. */
export function IconButton({ label, class: classes = "", ...rest }: ButtonProps & { label: string }): JSX.Element {
  return <Button kind="quiet" aria-label={label} title={label} class={`shrink-0 px-0 ${classes}`} {...rest} />;
}

export function LinkButton({ href, download, icon, children, ...look }: LinkButtonProps): JSX.Element {
  return (
    <a href={href} download={download} class={classesOf(look)}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

interface FileButtonProps {
  accept: string;
  onFile(file: File): void;
  class?: string;
  children: ComponentChildren;
}

/** Opens the system's file chooser. */
export function FileButton({ accept, onFile, class: classes = "", children }: FileButtonProps): JSX.Element {
  const choose = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    // So that the same file can be chosen again.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <label class={`button relative has-focus-visible:outline-3 has-focus-visible:outline-offset-2 ${classes}`}>
      <Icon name="lucide:upload" />
      {children}
      <input
        type="file"
        accept={accept}
        class="absolute inset-0 size-full cursor-pointer opacity-0"
        disabled={!IS_BROWSER}
        onChange={choose}
      />
    </label>
  );
}
