import "../components/common.ts";
import type { JSX } from "preact";
import { TownEditor } from "../components/monopoly/town/TownEditor.tsx";
import { openSaves } from "../components/saves/open.ts";

await openSaves("monopoly-town");

export default function MonopolyTown(): JSX.Element {
  return <TownEditor />;
}
