// The layout that Play mode, Edit mode and a growing maze share, so that the board keeps its size between them.

export const BOARD_AND_PANEL =
  "flex min-h-0 gap-2 px-2 pb-2 portrait:flex-col big:landscape:gap-4 big:landscape:px-4 big:landscape:pb-4";

export const BOARD_FRAME = "maze-board relative min-h-0 min-w-0 flex-1 rounded-card shadow-card";

export const PANEL = `grid shrink-0 gap-2 rounded-card bg-card p-2.5 shadow-card
  portrait:items-center sm:portrait:grid-cols-3 sm:portrait:gap-x-5 sm:portrait:p-4
  landscape:flex landscape:w-64 landscape:flex-col landscape:overflow-y-auto
  big:landscape:w-72 big:landscape:gap-4 big:landscape:p-4`;

/** Holds a note at the foot of the panel, so that it hides none of the board. */
export const OVER_PANEL = `absolute inset-e-0 bottom-0 w-full landscape:w-68 big:landscape:bottom-2 big:landscape:w-80
  landscape:*:flex-wrap landscape:*:justify-end landscape:[&_p]:basis-full`;

export const PANEL_HINT = "col-span-full text-center text-balance text-sm font-bold text-soft";

/** Fills the foot of the panel on a big screen. */
export const PANEL_LEGEND =
  "mt-auto hidden flex-col gap-2 text-sm font-bold text-soft *:flex *:items-center *:gap-2 big:landscape:flex";

/** A strip above the board, or a row of a list of saves. */
export const NOTICE = "flex items-center justify-end rounded-2xl bg-accent-tint";
