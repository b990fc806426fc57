import type { JSX } from "preact";
import { BoardPicture } from "./pictures/BoardPicture.tsx";
import { COVER } from "./pictures/moments.ts";

export function Preview(): JSX.Element {
  return <BoardPicture moment={COVER} />;
}
