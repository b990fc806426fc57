import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MazeApp } from "../../client/maze/app.ts";

type Parts = typeof import("./workshop/parts.ts");

const parts = signal<Parts | null>(null);

/** Fetches the workshop at the first touch or key, so that it is there when asked for, even if the network has gone. */
export function useWorkshopSoon(): void {
  useEffect(() => {
    const fetchParts = (): void => {
      // A failure is reported only if the part is then asked for.
      Promise.all([import("./workshop/parts.ts"), import("../../client/maze/loading.ts")])
        .then(([loaded]) => parts.value = loaded, () => {});
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, fetchParts, { once: true });
  }, []);
}

/** Shows a part that the page does not load on opening. */
export function FromWorkshop(
  { app, show }: { app: MazeApp; show(parts: Parts): JSX.Element | null },
): JSX.Element | null {
  useEffect(() => void app.fetchPart(import("./workshop/parts.ts")).then((loaded) => parts.value = loaded), []);
  return parts.value && show(parts.value);
}
