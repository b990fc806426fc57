import "../components/common.ts";
import type { JSX } from "preact";
import { SlipsScreen, type SlipsScreenProps } from "../components/rooms/lessons/SlipsScreen.tsx";

export default function LessonSlips(props: SlipsScreenProps): JSX.Element {
  return <SlipsScreen {...props} />;
}
