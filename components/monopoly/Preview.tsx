import type { JSX } from "preact";
import { TOKENS } from "../../lib/monopoly/options.ts";
import { Showpiece } from "./Showpiece.tsx";

/** The board lying on a table, for the home page. It needs no script. */
export function Preview(): JSX.Element {
  return (
    <div class="mono-preview">
      <Showpiece tokens={TOKENS.standard.slice(0, 4)} />
    </div>
  );
}
