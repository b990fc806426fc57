import { computePosition, offset, shift, size } from "@floating-ui/dom";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageDirection } from "../platform/messages.ts";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Picture.tsx";

export interface MenuItem {
  label: string;
  icon?: IconName;
  /** Makes this a radio item, or with `toggle` a checkbox. */
  checked?: boolean;
  toggle?: boolean;
  disabled?: boolean;
  /** It opens a window of the system's, which a switch could not leave. */
  byHand?: boolean;
  onSelect(): void;
}

export type MenuEntry = MenuItem | "separator";

interface MenuProps {
  label: string;
  entries: readonly MenuEntry[];
  opener: HTMLElement;
  onClose(): void;
}

const MARGIN = 8;

async function placeBelow(opener: HTMLElement, menu: HTMLElement): Promise<void> {
  const fitHeight = size({
    padding: MARGIN,
    apply: ({ availableHeight }) => void (menu.style.maxHeight = `${availableHeight}px`),
  });
  const middleware = [offset(2), shift({ padding: MARGIN }), fitHeight];
  const { x, y } = await computePosition(opener, menu, { strategy: "fixed", placement: "bottom-start", middleware });
  Object.assign(menu.style, { left: `${x}px`, top: `${y}px` });
}

function Item({ item, onClose }: { item: MenuItem; onClose(): void }): JSX.Element {
  const { label, checked, toggle, disabled } = item;
  const role = checked === undefined ? "menuitem" : toggle ? "menuitemcheckbox" : "menuitemradio";
  const radio: IconName = checked ? "lucide:circle-dot" : "lucide:circle";
  const checkbox: IconName = checked ? "lucide:square-check" : "lucide:square";
  const icon = checked === undefined ? item.icon : toggle ? checkbox : radio;
  const select = (): void => {
    if (disabled) return;
    onClose();
    item.onSelect();
  };
  return (
    <button
      type="button"
      class="menu-item"
      role={role}
      tabIndex={-1}
      aria-checked={checked}
      aria-disabled={disabled}
      data-by-hand={item.byHand}
      onClick={select}
    >
      {icon ? <Icon name={icon} class="size-5 text-accent-ink" /> : <span class="size-5" />}
      {label}
    </button>
  );
}

/** The open list of a menu, below its opener and kept on the screen. */
function Menu({ label, entries, opener, onClose }: MenuProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    placeBelow(opener, list.current!);
    list.current!.querySelector("button")?.focus({ preventScroll: true });
  }, [opener]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const items = [...list.current!.querySelectorAll("button")];
    const at = items.indexOf(document.activeElement as HTMLButtonElement);
    const target = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape" || event.key === "Tab") onClose();
    if (target === undefined) return;
    event.preventDefault();
    items.at(target)?.focus();
  };
  return (
    <div ref={list} class="menu" role="menu" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      {entries.map((entry, index) =>
        entry === "separator"
          ? <hr key={index} class="mx-2 my-1 border-line" />
          : <Item key={entry.label} item={entry} onClose={onClose} />
      )}
    </div>
  );
}

export interface MenuSpec {
  label: string;
  /** Shown in place of the label. */
  icon?: IconName;
  entries: readonly MenuEntry[];
}

/** One or more drop-down menus, worked by pointer or arrow keys. Keys used here never reach the game. */
export function MenuBar({ menus }: { menus: readonly MenuSpec[] }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<number | null>(null);
  const openers = (): HTMLElement[] => [...bar.current!.querySelectorAll<HTMLElement>("[aria-haspopup]")];

  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (!bar.current?.contains(target as Node)) setOpen(null);
    };
    document.addEventListener("pointerdown", closeIfOutside);
    return () => document.removeEventListener("pointerdown", closeIfOutside);
  }, []);

  const close = (): void => {
    openers()[open!].focus();
    setOpen(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (open === null) return;
    event.stopPropagation();
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (step) setOpen((open + (pageDirection() === "rtl" ? -step : step) + menus.length) % menus.length);
  };
  return (
    <div ref={bar} class="flex" onKeyDown={onKeyDown}>
      {menus.map(({ label, icon, entries }, index) => (
        <div key={label}>
          <Button
            kind="quiet"
            class={icon ? "px-0" : "px-2.5"}
            icon={icon}
            aria-label={icon && label}
            disabled={!IS_BROWSER}
            aria-haspopup="menu"
            aria-expanded={open === index}
            onClick={() => setOpen(open === index ? null : index)}
          >
            {!icon && label}
          </Button>
          {open === index && <Menu label={label} entries={entries} opener={openers()[index]} onClose={close} />}
        </div>
      ))}
    </div>
  );
}
