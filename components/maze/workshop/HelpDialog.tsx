import { useSignal } from "@preact/signals";
import { asset } from "fresh/runtime";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.tsx";

const UNAVAILABLE = "Help could not be loaded\nCheck your connection, then try again.";

/** In the help file, blank lines part the sections, and each section's first line is its heading. */
export function HelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const text = useSignal("Loading…");
  useEffect(() => {
    fetch(asset("/maze-help.txt"))
      .then((response) => response.ok ? response.text() : UNAVAILABLE)
      .catch(() => UNAVAILABLE)
      .then((help) => text.value = help);
  }, []);
  const sections = text.value.trim().split(/\n\s*\n/).map((section) => section.split("\n"));
  return (
    <Dialog title="How to play" wide onClose={onClose}>
      {sections.map(([heading, ...paragraphs]) => (
        <section key={heading} class="mb-3 space-y-1">
          <h3 class="text-lg text-accent-ink">{heading}</h3>
          {paragraphs.map((paragraph) => <p key={paragraph}>{paragraph}</p>)}
        </section>
      ))}
    </Dialog>
  );
}
