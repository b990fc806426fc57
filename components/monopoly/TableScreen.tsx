import type { JSX } from "preact";
import { ALL_THEMES } from "../../client/monopoly/themes/all_themes.ts";
import { GameScreen, type GameScreenProps } from "./GameScreen.tsx";
import { ThemeContext } from "./look.ts";

/** The playing screen with every theme to hand, for a page that may load no more code once it is open. */
export function TableScreen(props: GameScreenProps): JSX.Element {
  return (
    <ThemeContext.Provider value={ALL_THEMES[props.session.frame.value.options.theme]}>
      <GameScreen {...props} />
    </ThemeContext.Provider>
  );
}
