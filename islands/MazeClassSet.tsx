import "../components/maze/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PrintedSheet } from "../components/maze/class_set/PrintedSheet.tsx";
import { SetMaker } from "../components/maze/class_set/set_maker.ts";
import { SetActions } from "../components/maze/class_set/SetActions.tsx";
import { SetForm } from "../components/maze/class_set/SetForm.tsx";
import { planSheets } from "../components/maze/class_set/sheets.ts";
import { t } from "../components/platform/messages.ts";
import type { ClassSet } from "../lib/maze/class_set.ts";
import type { Texts } from "../lib/maze/recipe.ts";

/** `usual` fills in whatever the address's `query` leaves out. */
export default function MazeClassSet({ usual, query }: { usual: ClassSet; query: Texts }): JSX.Element {
  // A page kept for use offline may have been rendered for another link.
  const [maker] = useState(() =>
    new SetMaker(usual, IS_BROWSER ? Object.fromEntries(new URLSearchParams(location.search)) : query)
  );
  useEffect(() => maker.start(), []);
  const set = maker.set.value;
  const sheets = planSheets(set);
  return (
    <div class="grid items-start gap-6 md:grid-cols-[21.5rem_1fr] print:block">
      <div class="card space-y-3 px-4 pt-4 md:top-3 md:[@media(min-height:1020px)]:sticky print:hidden">
        <h1 class="text-3xl">{t("maze.printClassSet")}</h1>
        <SetForm maker={maker} />
        <SetActions maker={maker} pages={sheets.length} />
      </div>
      <div
        class={`maze-sheets grid gap-4 sm:grid-cols-2 md:grid-cols-1 lg:grid-cols-2 print:block ${
          maker.problem.value ? "not-print:opacity-40" : ""
        }`}
        data-paper={set.paper}
      >
        {sheets.map((sheet, index) => (
          <PrintedSheet key={index} set={set} sheet={sheet} mazes={maker.mazes.value} names={maker.names.value} />
        ))}
      </div>
    </div>
  );
}
