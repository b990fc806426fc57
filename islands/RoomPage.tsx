import "../components/common.ts";
import type { JSX } from "preact";
import { RoomScreen, type RoomScreenProps } from "../components/rooms/RoomScreen.tsx";

export default function RoomPage(props: RoomScreenProps): JSX.Element {
  return <RoomScreen {...props} />;
}
