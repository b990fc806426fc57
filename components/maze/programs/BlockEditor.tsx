import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LISTING_LANGUAGES, type ListingLanguage, programListing } from "../../../lib/maze/programs/listing.ts";
import { blockCount } from "../../../lib/maze/programs/program.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Choices } from "../../ui/Fields.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { UndoButton } from "../../ui/UndoButtons.tsx";
import type { ProgramAttempt } from "./attempt.ts";
import { loadBlockly } from "./blockly/load.ts";
import { BlockWorkspace } from "./blockly/workspace.ts";

/** Below this width, in pixels, an open toolbox would leave no room for the program. */
const NARROW = 480;

function CodeListing(
  { attempt: { program, playback }, onClose }: { attempt: ProgramAttempt; onClose(): void },
): JSX.Element {
  const [language, setLanguage] = useState<ListingLanguage>("Python");
  const code = useRef<HTMLPreElement>(null);
  const running = playback.step.value?.block;
  useLayoutEffect(() => code.current!.querySelector("mark")?.scrollIntoView({ block: "nearest" }), [running]);
  return (
    <section class="card flex min-h-0 min-w-0 basis-2/5 flex-col short:basis-1/2 gap-1 p-1.5 text-sm big:p-2 xl:basis-72">
      <div class="flex gap-1 *:first:flex-1">
        <Choices
          legend={t("programs.code.language")}
          hideLegend
          class="flex gap-1 *:min-w-fit *:px-1"
          choices={LISTING_LANGUAGES.map((value) => ({ value, label: <span translate={false}>{value}</span> }))}
          value={language}
          onChange={setLanguage}
        />
        <IconButton icon="lucide:x" class="short:hidden" label={t("ui.close")} onClick={onClose} />
      </div>
      <pre ref={code} dir="ltr" translate={false} tabIndex={0} class="min-h-0 flex-1 overflow-auto p-1 font-mono">
        {programListing(program.value, language).map(({ text, block }, index) =>
          block && block === running
            ? <mark key={index} class="block bg-[#ffd12e] text-black">{text}</mark>
            : <span key={index} class="block min-h-5">{text}</span>
        )}
      </pre>
    </section>
  );
}

export function BlockEditor({ attempt }: { attempt: ProgramAttempt }): JSX.Element {
  const { level, program, playback } = attempt;
  const [host, workspace] = [useRef<HTMLDivElement>(null), useRef<BlockWorkspace>()];
  const [loading, setLoading] = useState<"under-way" | "done" | "failed">("under-way");
  const [showsCode, setShowsCode] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const [isNarrow, setIsNarrow] = useState<boolean>();
  useLayoutEffect(() => {
    // A phone or a tablet can be turned.
    const resizing = new ResizeObserver(([{ contentRect }]) => setIsNarrow(contentRect.width < NARROW));
    resizing.observe(frame.current!);
    return () => resizing.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (loading === "under-way") loadBlockly().then(() => setLoading("done"), () => setLoading("failed"));
    if (loading !== "done" || isNarrow === undefined) return;
    const blocks = workspace.current = new BlockWorkspace(
      host.current!,
      isNarrow,
      level.blocks,
      program.value,
      (edited) => attempt.edit(edited),
    );
    const stop = effect(() => {
      blocks.show(program.value);
      blocks.mark(playback.step.value, playback.end.value?.culprit);
    });
    return () => {
      stop();
      blocks.close();
    };
  }, [loading, isNarrow]);

  const count = blockCount(program.value);
  return (
    <div ref={frame} class="flex min-h-0 min-w-0 flex-1 flex-col gap-2 short:flex-row xl:flex-row">
      <div class="card relative z-10 min-h-0 min-w-0 flex-1">
        <div ref={host} class="absolute inset-0 rounded-[inherit]" />
        {loading !== "done" && (
          <div
            role="status"
            class="absolute inset-0 flex flex-col items-center justify-center gap-3 p-4 text-center font-bold text-soft"
          >
            {t(loading === "failed" ? "programs.blocks.failed" : "programs.blocks.loading")}
            {loading === "failed" && <Button onClick={() => setLoading("under-way")}>{t("ui.tryAgain")}</Button>}
          </div>
        )}
        <div class="absolute end-4 top-2 z-30 flex flex-col items-end gap-1.5 [:has(.blocklyToolbox)>&]:top-12 [:has(.blocklyToolboxSelected)>&]:hidden">
          <p
            class="flex items-center gap-1 rounded-full bg-sunken px-2 py-0.5 text-sm font-bold"
            title={t("programs.par", { count, par: level.par })}
          >
            <Picture name="emoji:star" class={`size-4 ${count > level.par ? "opacity-40 grayscale" : ""}`} />
            <span aria-hidden="true" dir="ltr">{count}/{level.par}</span>
            <span class="sr-only">{t("programs.par", { count, par: level.par })}</span>
          </p>
          <UndoButton kind="plain" onClick={() => workspace.current?.undo()} />
          <IconButton
            kind="plain"
            icon="lucide:code"
            label={t("programs.code.show")}
            aria-pressed={showsCode}
            onClick={() => setShowsCode(!showsCode)}
          />
        </div>
      </div>
      {showsCode && <CodeListing attempt={attempt} onClose={() => setShowsCode(false)} />}
    </div>
  );
}
