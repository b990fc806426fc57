import { HttpError } from "fresh";
import { adsTxt } from "../server/cheese/banner.ts";
import { define } from "../server/define.ts";

export const handler = define.handlers({
  GET({ state }) {
    const text = adsTxt(state.site.settings);
    if (!text) throw new HttpError(404);
    return new Response(text, { headers: { "Content-Type": "text/plain; charset=utf-8" } });
  },
});
