import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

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
