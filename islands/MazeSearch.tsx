import "../components/maze/common.ts";
import type { JSX } from "preact";
import { SearchPage } from "../components/maze/search/SearchPage.tsx";
import type { PackedMaze } from "../components/maze/search/sources.ts";

export default function MazeSearch({ builtIn }: { builtIn: PackedMaze[] }): JSX.Element {
  return <SearchPage builtIn={builtIn} />;
}
