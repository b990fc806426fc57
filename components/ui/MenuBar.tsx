import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";
import { Menu, type MenuEntry } from "./Menu.tsx";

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
    if (step) setOpen((open + step + menus.length) % menus.length);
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
