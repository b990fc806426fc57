import type { JSX } from "preact";
import { MAZE_THEME_NAMES } from "../../../lib/maze/levels.ts";
import type { RoundBody } from "../../../lib/rooms/round_body.ts";
import { MAZE_THEMES } from "../../maze/art/themes.ts";
import { Picture } from "../../ui/Picture.tsx";
import { ROUND_LOOKS } from "../looks.ts";
import type { PicturedTask } from "../round_look.ts";

/** For a task that the server has not made yet. */
export function picturedBody(body: RoundBody): PicturedTask {
  return { game: body.game, emblem: ROUND_LOOKS[body.game].task.emblemOf(body), body };
}

/** A round badge, as wide as its `class` says. An emblem that names a theme gives it that theme's colours. */
export function TaskPicture({ task, class: classes }: { task: PicturedTask; class: string }): JSX.Element {
  const look = ROUND_LOOKS[task.game];
  const themeName = MAZE_THEME_NAMES.find((name) => name === task.emblem);
  const colours = themeName && MAZE_THEMES[themeName].day;
  return (
    <span
      data-game={look.belongsTo}
      class={`lesson-badge ${classes}`}
      style={colours && { background: colours.ground, "--rim": colours.hedge }}
    >
      {look.task.pictureOf?.(task) ?? <Picture name={look.goal.picture} class="size-[66%]" />}
    </span>
  );
}
