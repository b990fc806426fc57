import { define } from "../server/define.ts";

export const handler = define.handlers({
  async GET({ state }) {
    await state.site.database.query("SELECT 1");
    return new Response("ok\n", { headers: { "Cache-Control": "no-store" } });
  },
});
