import "../components/common.ts";
import type { JSX } from "preact";
import { RoomScreen, type RoomScreenProps } from "../components/rooms/RoomScreen.tsx";
import { openSaves } from "../components/saves/open.ts";

await openSaves();

export default function RoomPage(props: RoomScreenProps): JSX.Element {
  return <RoomScreen {...props} />;
}
