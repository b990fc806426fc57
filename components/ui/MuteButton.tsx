import type { JSX } from "preact";
import { muted } from "../../client/sound.ts";
import { IconButton } from "./Button.tsx";

export function MuteButton(): JSX.Element {
  return (
    <IconButton
      icon={muted.value ? "lucide:volume-x" : "lucide:volume-2"}
      label={muted.value ? "Turn sound on" : "Turn sound off"}
      onClick={() => muted.value = !muted.value}
    />
  );
}
