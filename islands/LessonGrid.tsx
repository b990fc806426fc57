import "../components/common.ts";
import type { JSX } from "preact";
import { GridScreen, type GridScreenProps } from "../components/rooms/lessons/GridScreen.tsx";

export default function LessonGrid(props: GridScreenProps): JSX.Element {
  return <GridScreen {...props} />;
}
