import { HttpError } from "fresh";
import { define } from "../../server/define.ts";

export const handler = define.handlers({
  GET({ state }) {
    const { assetLinks } = state.site.settings;
    if (!assetLinks) throw new HttpError(404);
    return Response.json(assetLinks);
  },
});
