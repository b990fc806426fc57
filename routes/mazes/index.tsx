import { type Context, page } from "fresh";
import { Library, type LibraryProps } from "../../components/maze/library/Library.tsx";
import { t } from "../../components/platform/messages.ts";
import { browserKey } from "../../server/caller.ts";
import { define, type RequestState } from "../../server/define.ts";
import { Refusal, refusalFields } from "../../server/errors.ts";
import { builtInCards } from "../../server/mazes/library.ts";
import { listUploads } from "../../server/mazes/store.ts";
import { acceptUpload, ReadingInDoubt } from "../../server/mazes/upload.ts";
import { unguessableId } from "../../server/secrets.ts";

async function library({ req, url, state }: Context<RequestState>, refusal?: string): Promise<LibraryProps> {
  state.head = { title: t("mazeLibrary.title"), game: "maze", description: t("mazeLibrary.description") };
  const owner = browserKey(req);
  const mine = owner ? await listUploads(state.site.database, owner) : [];
  const { uploads, publicUrl } = state.site.settings;
  const newSecret = owner ? undefined : unguessableId();
  return { cards: builtInCards(t), mine, origin: (publicUrl ?? url).origin, uploads, newSecret, refusal };
}

export const handler = define.handlers({
  async GET(ctx) {
    return page(await library(ctx), { headers: { "Cache-Control": "private, no-cache" } });
  },
  async POST(ctx) {
    const wantsJson = ctx.req.headers.get("Accept") === "application/json";
    try {
      const id = await acceptUpload(ctx, t("maze.untitled"));
      const headers = { Location: `/maze/${id}` };
      return wantsJson ? Response.json({ id }, { status: 201, headers }) : new Response(null, { status: 303, headers });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, status, headers } = error;
      if (wantsJson) return Response.json(refusalFields(error), { status, headers });
      const doubt = error instanceof ReadingInDoubt ? error.doubt : undefined;
      return page({ ...await library(ctx, t(reason)), doubt }, { status, headers });
    }
  },
});

export default define.page<typeof handler>(({ data }) => <Library {...data} />);
