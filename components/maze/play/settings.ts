import { EASY_WALKING, MAZE_THEME, type MazeThemeName } from "../../../lib/maze/levels.ts";
import { profileSignal } from "../../players/saves.ts";

/** For every maze but those of the path and the day, which have their own. */
export const chosenMazeTheme = profileSignal<MazeThemeName>(MAZE_THEME, () => "garden");

/** Null until it has been offered. */
export const easyWalking = profileSignal<boolean | null>(EASY_WALKING, ({ age }) => age === "3-5" || null);
