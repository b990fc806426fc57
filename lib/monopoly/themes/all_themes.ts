import beatles from "./beatles.ts";
import bond from "./bond.ts";
import disney from "./disney.ts";
import london from "./london.ts";
import nz from "./nz.ts";
import standard from "./standard.ts";
import type { Theme } from "./theme.ts";
import turing from "./turing.ts";
import world from "./world.ts";

const BUILT_IN = { standard, london, beatles, bond, disney, nz, turing, world };

export type ThemeId = keyof typeof BUILT_IN;
export type AnyTheme = Theme<ThemeId>;

export const ALL_THEMES: Record<ThemeId, AnyTheme> = BUILT_IN;
export const THEME_IDS = Object.keys(ALL_THEMES) as ThemeId[];
