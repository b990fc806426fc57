import "../components/maze/common.ts";
import type { JSX } from "preact";
import { SearchPage } from "../components/maze/search/SearchPage.tsx";
import type { PackedMaze } from "../components/maze/search/sources.ts";
import { openSaves } from "../components/saves/open.ts";

await openSaves("maze-search");

export default function MazeSearch({ builtIn }: { builtIn: PackedMaze[] }): JSX.Element {
  return <SearchPage builtIn={builtIn} />;
}
