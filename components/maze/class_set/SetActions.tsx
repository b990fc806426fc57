import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { setNumberOf } from "../../../lib/maze/class_set.ts";
import { mazeFileName } from "../../../lib/maze/names.ts";
import { download } from "../../platform/files.ts";
import { lazily } from "../../platform/lazy.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import type { SetMaker } from "./set_maker.ts";

/** Print and the PDF, with whatever stands in their way. They stay in view while the form scrolls. */
export function SetActions({ maker, pages }: { maker: SetMaker; pages: number }): JSX.Element {
  const pdf = useSignal<"idle" | "busy" | "failed">("idle");
  const problem = maker.problem.value;
  const ready = maker.mazes.value.length > 0 && problem === null;

  async function downloadPdf(): Promise<void> {
    const [set, mazes, names] = [maker.set.value, maker.mazes.value, maker.names.value];
    pdf.value = "busy";
    try {
      const { classSetPdf } = await lazily(import("./pdf.ts"));
      download(
        mazeFileName(t("mazeSet.pdf.fileName", { seed: setNumberOf(set) }), "pdf"),
        await classSetPdf(set, mazes, names),
      );
      pdf.value = "idle";
    } catch {
      pdf.value = "failed";
    }
  }

  const notices = [
    problem ?? maker.linkNotice.value,
    maker.fontNotice.value,
    pdf.value === "failed" && t("mazeSet.pdf.failed"),
  ];
  return (
    <div class="sticky bottom-0 -mx-4 rounded-b-card border-t-2 border-line bg-card p-3">
      <p class="mb-2 text-sm font-bold text-bad empty:hidden" role="alert">
        {notices.filter(Boolean).join(" ") || null}
      </p>
      <div class="flex gap-2">
        <Button
          kind="primary"
          icon="lucide:printer"
          class="flex-1 px-2"
          disabled={!ready}
          data-by-hand
          onClick={() => print()}
        >
          {problem ? t("mazeSet.print") : t("mazeSet.printPages", { pages })}
        </Button>
        <Button
          icon={pdf.value === "busy" ? "lucide:hourglass" : "lucide:download"}
          class="px-4"
          aria-label={t(pdf.value === "busy" ? "mazeSet.pdf.making" : "mazeSet.pdf.download")}
          disabled={!ready || pdf.value === "busy"}
          onClick={downloadPdf}
        >
          PDF
        </Button>
      </div>
    </div>
  );
}
