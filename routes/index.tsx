import { type Context, page } from "fresh";
import { PlayTogether } from "../components/rooms/CodeForm.tsx";
import { Home } from "../components/site/Home.tsx";
import { OnlineGames, type OnlineGamesProps } from "../components/site/OnlineGames.tsx";
import Today from "../islands/Today.tsx";
import { browserKey } from "../server/caller.ts";
import { DatabaseUnavailable } from "../server/database/database.ts";
import { define, type RequestState } from "../server/define.ts";
import { keptPage } from "../server/response_cache.ts";

const NONE: OnlineGamesProps = { tables: [], rooms: [] };

async function ownGames({ req, state: { site } }: Context<RequestState>): Promise<OnlineGamesProps> {
  const browser = !req.headers.has("Offline-Copy") && browserKey(req);
  if (!browser) return NONE;
  try {
    return {
      tables: site.settings.tables ? await site.tables.ofBrowser(browser) : [],
      rooms: site.settings.rooms ? await site.rooms.ofBrowser(browser) : [],
    };
  } catch (error) {
    // Games on one device need no database.
    if (error instanceof DatabaseUnavailable) return NONE;
    throw error;
  }
}

export const handler = define.handlers({
  async GET(ctx) {
    ctx.state.head = { messages: [], resumes: true };
    const games = await ownGames(ctx);
    return games.tables.length + games.rooms.length > 0 ? page(games) : keptPage(ctx, "home") ?? page(games);
  },
});

export default define.page<typeof handler>(({ data, state: { site: { settings } } }) => (
  <Home today={<Today />} waysIn={(settings.rooms || settings.tables) && <PlayTogether rooms={settings.rooms} />}>
    <div data-refresh-on-back class="contents">
      <OnlineGames {...data} />
    </div>
  </Home>
));
