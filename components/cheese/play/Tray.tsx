import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ITEMS } from "../../../lib/cheese/items.ts";
import type { Box } from "../../../lib/geometry.ts";
import { t } from "../../platform/messages.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { ITEM_LOOKS } from "../art/looks.ts";
import { type DragState, type Pointers, steerByKey } from "./input.ts";
import { itemsOf, type Layout, placed, trayOrder } from "./layout.ts";
import type { Draggable, LiveGame } from "./live_game.ts";
import { describePiece } from "./narration.ts";

/** A button in the row below the pieces. */
export interface TrayTool {
  name: string;
  /** For a narrow button. */
  shortName: string;
  does: string;
  picture: PictureName;
  left?: number;
  /** How long a puzzle's bomb lasts. It is shown as it will be on the mice. */
  turns?: number;
  /** What it puts in the hand, or what it does at once. */
  use: Draggable | (() => void);
}

export function bombTools({ round }: LiveGame): TrayTool[] {
  return itemsOf(round).map((item) => ({
    name: t(`cheese.item.${item}.name`),
    shortName: t(`cheese.item.${item}.short`),
    picture: ITEM_LOOKS[item].picture,
    does: t(round.level.stride ? `cheesePuzzles.item.${item}` : `cheese.item.${item}.does`),
    left: round.charges[item],
    turns: round.level.stride && ITEMS[item].inPuzzles.turns,
    use: item,
  }));
}

export interface PlayControls {
  game: LiveGame;
  drag: DragState;
  pointers: Pointers;
  layout: Layout;
}

interface TrayProps extends PlayControls {
  tools: TrayTool[];
  marksThreats: boolean;
  /** The piece, or the name of the tool, that a hint points at. */
  hinted?: number | string;
}

const FULL_NAME_WIDTH = 96;

/** Presses fall through an empty tile to the play area, so that a drag can end there. */
const TILE_CLASSES = `cursor-grab touch-none rounded-2xl border-2 border-line -outline-offset-2
  [-webkit-tap-highlight-color:transparent] disabled:pointer-events-none disabled:border-dashed
  aria-pressed:border-accent aria-pressed:bg-accent-tint
  enabled:not-aria-pressed:bg-card dark:enabled:not-aria-pressed:bg-[#4a445c]`;
const HINTED_CLASSES = "data-hinted:ring-4 data-hinted:ring-[#2f7de1]";

/** A button for each piece and tool. The canvas draws the pieces on them. */
export function Tray({ game, drag, pointers, layout, tools, marksThreats, hinted }: TrayProps): JSX.Element {
  const { round } = game;
  const tray = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLButtonElement[] => [...tray.current!.querySelectorAll<HTMLButtonElement>("button:enabled")];
  const focusOn = (selector: string): void => tray.current!.querySelector<HTMLElement>(selector)?.focus();

  // The focus stays in the tray as its buttons are used up. In a puzzle it is not taken from Undo or Hint.
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLButtonElement;
    const isInUse = round.level.stride ? focused.matches("button:enabled") : buttons().includes(focused);
    if (game.isLive && !isInUse) buttons()[0]?.focus();
  }, [game.moves.value, game.phase.value]);

  // Enter acts on the focused button, so that must be the one in the hand, or else the one that a hint points at.
  useLayoutEffect(() => {
    if (drag.at) focusOn("[aria-pressed=true]");
  }, [drag.held.value]);
  useLayoutEffect(() => focusOn("[data-hinted]"), [hinted]);

  const holding = (draggable: Draggable, box: Box): JSX.IntrinsicElements["button"] & { "data-carried": true } => ({
    "style": placed(box),
    "aria-pressed": drag.held.value === draggable,
    "data-carried": true,
    "onPointerDown": (event) => pointers.down(event, draggable),
    // A click that no pointer made comes from the keyboard or a screen reader.
    "onClick": ({ detail }) => detail === 0 && drag.pressKey(draggable),
  });

  return (
    <div
      ref={tray}
      role="group"
      aria-label={t("cheese.play.tray")}
      onKeyDown={(event) => steerByKey(event, game, drag, buttons())}
    >
      {trayOrder(round).map((piece, index) => (
        <button
          key={piece}
          type="button"
          class={`${TILE_CLASSES} ${HINTED_CLASSES}`}
          data-piece
          data-repeatable
          data-hinted={hinted === piece || undefined}
          disabled={round.filledBy.includes(piece)}
          aria-label={describePiece(round, piece, marksThreats)}
          onFocus={({ currentTarget }) => {
            // A puzzle shows a move only once it is picked up, or its opening view would be of an unchosen piece.
            drag.pointedAt = !round.level.stride && currentTarget.matches(":focus-visible") ? piece : null;
          }}
          onBlur={() => drag.pointedAt = null}
          {...holding(piece, layout.tiles[index])}
        />
      ))}
      {tools.map(({ name, shortName, does, picture, left, turns, use }, index) => {
        const box = layout.items[index];
        return (
          <button
            key={name}
            type="button"
            class={`button touch-none flex-col gap-0 p-0 ${HINTED_CLASSES}`}
            data-repeatable={typeof use !== "function" || undefined}
            data-hinted={hinted === name || undefined}
            disabled={left === 0}
            aria-label={left === undefined ? name : t("cheese.play.toolLeft", { name, left })}
            title={`${name}. ${does}`}
            {...typeof use === "function" ? { style: placed(box), onClick: use } : holding(use, box)}
          >
            <span
              dir="ltr"
              class="flex items-center gap-0.5 text-sm font-bold after:content-[attr(data-count)]"
              data-count={left === undefined ? "" : `×${left}`}
            >
              {turns && box.width >= FULL_NAME_WIDTH && (
                <span class="size-4.5 rounded-full bg-[#1d55a3] text-xs/4.5 text-white">{turns}</span>
              )}
              <Picture name={picture} class="size-6" />
            </span>
            <span class="text-xs whitespace-nowrap">{box.width >= FULL_NAME_WIDTH ? name : shortName}</span>
          </button>
        );
      })}
    </div>
  );
}
