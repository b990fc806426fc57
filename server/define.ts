import { createDefine } from "fresh";
import type { GameId } from "../lib/games.ts";
import type { Site } from "./site.ts";

export interface PageHead {
  title: string;
  description?: string;
  /** Gives the page that game's accent colour. */
  game?: GameId;
  /** For a page whose first screen depends on what the browser has saved of that game. */
  resumes?: boolean;
  /** For a page that only its unguessable link should reach. */
  unlisted?: boolean;
}

export interface State {
  site: Site;
  head?: PageHead;
  /** Further sources for this one page's content security policy, by directive. */
  extraSources?: Record<string, string[]>;
  /** A Set-Cookie value for the response. */
  newCookie?: string;
}

export const define: ReturnType<typeof createDefine<State>> = createDefine<State>();
