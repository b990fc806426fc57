import { type Context, createContext, type CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import type { AnyTheme } from "../../client/monopoly/theme.ts";
import standard from "../../client/monopoly/themes/standard.ts";

/** The theme of everything drawn inside it. */
export const ThemeContext: Context<AnyTheme> = createContext<AnyTheme>(standard);

export function useTheme(): AnyTheme {
  return useContext(ThemeContext);
}

/** The theme's colours, as the custom properties that the stylesheet reads. */
export function paletteStyle({ palette }: AnyTheme): CSSProperties {
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [`--mono-${name}`, colour]));
}
