import "../components/common.ts";
import type { JSX } from "preact";
import { RoomScreen, type RoomScreenProps } from "../components/rooms/RoomScreen.tsx";
import { openSaves } from "../components/saves/open.ts";
import { MADE_LEVEL_FORMAT } from "../lib/cheese/saves.ts";

await openSaves(MADE_LEVEL_FORMAT.name);

export default function RoomPage(props: RoomScreenProps): JSX.Element {
  return <RoomScreen {...props} />;
}
