import { type Context, createDefine, type Middleware } from "fresh";
import type { GameId, MessagePart } from "../lib/games.ts";
import { message } from "../lib/messages/message.ts";
import { Refusal } from "./errors.ts";
import type { Rooms } from "./rooms/rooms.ts";
import { runningSite, type Site } from "./site.ts";
import type { Tables } from "./tables/tables.ts";

interface PageHead {
  /** The home page goes by the name of the site alone. */
  title?: string;
  description?: string;
  /** Gives the page that game's accent colour. */
  game?: GameId;
  /** For a page with islands: the games whose messages they use. Those of the site come with any. */
  messages?: MessagePart[];
  /** For a page whose first screen depends on what the browser has saved. */
  resumes?: boolean;
  /** For a page that only its unguessable link should reach. */
  unlisted?: boolean;
  /** For the page that asks for the site's password, without which no script is served. */
  withoutScript?: boolean;
}

export interface RequestState {
  site: Site;
  head?: PageHead;
  /** Further sources for this one page's content security policy, by directive. */
  extraSources?: Record<string, string[]>;
  /** For the one page that carries AdSense, which supports only a policy of its own. */
  hasAdSense?: boolean;
  /** The name under which this page is to be kept and sent to everyone. */
  keepAs?: string;
  /** A Set-Cookie value for the response. */
  newCookie?: string;
}

export const provideSite: Middleware<RequestState> = (ctx) => {
  ctx.state.site = runningSite();
  return ctx.next();
};

export const define: ReturnType<typeof createDefine<RequestState>> = createDefine<RequestState>();

export function tablesOf({ state }: Context<RequestState>): Tables {
  if (!state.site.settings.tables) throw new Refusal(404, message("table.turnedOff"));
  return state.site.tables;
}

export function roomsOf({ state }: Context<RequestState>): Rooms {
  if (!state.site.settings.rooms) throw new Refusal(404, message("room.turnedOff"));
  return state.site.rooms;
}
