import type { ThemeId } from "../../../lib/monopoly/mod.ts";
import beatles from "./beatles.ts";
import bond from "./bond.ts";
import disney from "./disney.ts";
import nz from "./nz.ts";
import standard from "./standard.ts";
import type { AnyTheme } from "./theme.ts";
import turing from "./turing.ts";
import world from "./world.ts";

export const ALL_THEMES: Record<ThemeId, AnyTheme> = { standard, beatles, bond, disney, nz, turing, world };
