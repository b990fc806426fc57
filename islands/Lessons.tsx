import "../components/common.ts";
import type { JSX } from "preact";
import { LessonMaker, type LessonMakerProps } from "../components/rooms/lessons/LessonMaker.tsx";
import { openSaves } from "../components/saves/open.ts";
import { MADE_LEVEL_FORMAT } from "../lib/cheese/saves.ts";

await openSaves(MADE_LEVEL_FORMAT.name);

export default function Lessons(props: LessonMakerProps): JSX.Element {
  return <LessonMaker {...props} />;
}
