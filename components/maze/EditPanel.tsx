import type { ComponentChildren, JSX } from "preact";
import type { MazeApp } from "../../client/maze/app.ts";
import { HEDGE, START_FLAG, TREASURE } from "../../client/maze/art/figures.ts";
import type { Edit, Tool } from "../../client/maze/edit.ts";
import { IconButton } from "../ui/Button.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Figure } from "./Shapes.tsx";

const PICTURE = "size-7 roomy:size-11";

const TOOLS: { value: Tool; name: string; picture: JSX.Element; hint: string }[] = [
  {
    value: "walls",
    name: "Walls",
    picture: <Figure shapes={HEDGE} class={PICTURE} />,
    hint: "Tap or drag to plant and clear hedges.",
  },
  {
    value: "start",
    name: "Start",
    picture: <Figure shapes={START_FLAG} class={PICTURE} />,
    hint: "Choose a square for the start.",
  },
  {
    value: "finish",
    name: "Finish",
    picture: <Figure shapes={TREASURE} class={PICTURE} />,
    hint: "Choose a square for the treasure.",
  },
  {
    value: "pan",
    name: "Look",
    picture: <Icon name="lucide:hand" class={`${PICTURE} p-1`} />,
    hint: "Zoom in, then drag to look around.",
  },
];

export function EditPanel({ app, edit, zoom }: { app: MazeApp; edit: Edit; zoom: ComponentChildren }): JSX.Element {
  return (
    <>
      <Choices
        legend="Tool"
        hideLegend
        class="maze-tools *:px-0 *:py-0"
        choices={TOOLS.map(({ value, name, picture }) => ({
          value,
          label: (
            <>
              {picture}
              <span class="text-xs">{name}</span>
            </>
          ),
        }))}
        value={edit.tool.value}
        onChange={(tool) => edit.tool.value = tool}
      />
      <div class="maze-actions">
        <IconButton
          kind="plain"
          icon="lucide:undo-2"
          label="Undo"
          disabled={!edit.canUndo.value}
          onClick={() => edit.undo()}
        />
        <IconButton
          kind="plain"
          icon="lucide:redo-2"
          label="Redo"
          disabled={!edit.canRedo.value}
          onClick={() => edit.redo()}
        />
        {zoom}
        <IconButton
          kind={edit.unsaved.value ? "primary" : "plain"}
          icon="lucide:save"
          label="Save As"
          onClick={() => app.dialog.value = { kind: "save" }}
        />
      </div>
      <p class="maze-hint" role="status">{TOOLS.find(({ value }) => value === edit.tool.value)?.hint}</p>
    </>
  );
}
