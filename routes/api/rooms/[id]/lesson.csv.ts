import { callerOf } from "../../../../server/caller.ts";
import { define, roomsOf } from "../../../../server/define.ts";
import { localeOf } from "../../../../server/language.ts";

const HEADERS = {
  "Content-Type": "text/csv; charset=utf-8",
  "Content-Disposition": 'attachment; filename="rainy-day-lesson.csv"',
};

export const handler = define.handlers({
  async GET(ctx) {
    const csv = await roomsOf(ctx).lessons.csv(ctx.params.id, callerOf(ctx.req), localeOf(ctx.req));
    return new Response(csv, { headers: HEADERS });
  },
});
