import type { ComponentChildren, JSX } from "preact";
import { Picture } from "./Picture.tsx";
import { StorageNotice } from "./StorageNotice.tsx";

interface GameFrameProps {
  title: string;
  /** Menus and buttons, at the right of the bar. */
  tools?: ComponentChildren;
  /** The layout of the area below the bar, which fills the screen. */
  class?: string;
  children: ComponentChildren;
}

/** A game's page: a slim bar, and the rest of the screen for the board, with no scrolling. */
export function GameFrame({ title, tools, class: classes = "", children }: GameFrameProps): JSX.Element {
  return (
    <div class="flex h-dvh flex-col overflow-hidden">
      <header class="flex h-13 shrink-0 items-center gap-1 px-1.5 short:h-11">
        <a href="/" class="button button-quiet shrink-0 px-0" aria-label="Rainy Day home" title="All games">
          <Picture name="art:logo" />
        </a>
        <h1 class="min-w-0 flex-1 truncate text-xl text-accent-ink">{title}</h1>
        {tools}
      </header>
      <StorageNotice />
      <main class={`relative min-h-0 flex-1 ${classes}`}>{children}</main>
    </div>
  );
}
