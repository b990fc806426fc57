import type { JSX } from "preact";
import standard from "../../client/monopoly/themes/standard.ts";
import { TOKENS } from "../../lib/monopoly/options.ts";
import { ThemeContext } from "./look.ts";
import { Showpiece } from "./Showpiece.tsx";

/** The board lying on a table, for the home page. It needs no script. */
export function Preview(): JSX.Element {
  return (
    <div class="mono-preview">
      <ThemeContext.Provider value={standard}>
        <Showpiece tokens={TOKENS.standard.slice(0, 4)} />
      </ThemeContext.Provider>
    </div>
  );
}
