import "../components/maze/common.ts";
import type { JSX } from "preact";
import { ProgramsPage } from "../components/maze/programs/ProgramsPage.tsx";
import { openSaves } from "../components/saves/open.ts";

await openSaves("maze-program");

export default function MazePrograms({ isMap }: { isMap: boolean }): JSX.Element {
  return <ProgramsPage isMap={isMap} />;
}
