import { page } from "fresh";
import type { ComponentType } from "preact";
import type { TablePageData } from "../../components/tables/table_game.ts";
import CandyLandTable from "../../islands/CandyLandTable.tsx";
import MonopolyTable from "../../islands/MonopolyTable.tsx";
import { GAME_NAMES, type GameId } from "../../lib/games.ts";
import { define } from "../../server/define.ts";
import { callerOf, tablesOf } from "../../server/tables/caller.ts";
import { sharedOrigin } from "../../server/tables/invitation.ts";

const ISLANDS = { candyland: CandyLandTable, monopoly: MonopolyTable };

export const handler = define.handlers({
  async GET(ctx) {
    const { id } = ctx.params;
    const answer = await tablesOf(ctx).look(id, callerOf(ctx.req));
    const game = answer.game as GameId;
    const origin = sharedOrigin(ctx.state.site.settings, ctx.url);
    ctx.state.head = {
      title: GAME_NAMES[game],
      description: "Come and play. No account needed.",
      game,
      unlisted: true,
    };
    return page<TablePageData>({
      id,
      answer,
      link: `${origin ?? ctx.url.origin}/t/${id}`,
      linkTravels: origin !== null,
    });
  },
});

export default define.page<typeof handler>(({ data }) => {
  const Island = ISLANDS[data.answer.game as keyof typeof ISLANDS] as ComponentType<TablePageData>;
  return <Island {...data} />;
});
