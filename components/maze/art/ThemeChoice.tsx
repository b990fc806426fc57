import type { JSX } from "preact";
import { MAZE_THEME_NAMES, type MazeThemeName } from "../../../lib/maze/levels.ts";
import { t } from "../../platform/messages.ts";
import { Choices } from "../../ui/Fields.tsx";
import { ShapeIcon } from "./Shapes.tsx";
import { MAZE_THEMES } from "./themes.ts";

export function MazeThemeChoice(props: { value: MazeThemeName; onChange(theme: MazeThemeName): void }): JSX.Element {
  const choices = MAZE_THEME_NAMES.map((value) => ({
    value,
    label: (
      <>
        <ShapeIcon shapes={MAZE_THEMES[value].traveller} class="mt-1 size-9" />
        <span class="text-xs">{t(`maze.theme.${value}`)}</span>
      </>
    ),
  }));
  return <Choices legend={t("maze.themeLabel")} class="grid grid-cols-4 gap-1 *:px-1" choices={choices} {...props} />;
}
