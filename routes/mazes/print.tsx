import { page } from "fresh";
import { t } from "../../components/platform/messages.ts";
import { SitePage } from "../../components/site/SitePage.tsx";
import MazeClassSet from "../../islands/MazeClassSet.tsx";
import { type ClassSet, USUAL_SET } from "../../lib/maze/class_set.ts";
import { newSeed } from "../../lib/maze/recipe.ts";
import { define } from "../../server/define.ts";

/** A first language from one of the countries that use Letter paper. */
const LETTER_LANGUAGE = /^\w+-(US|CA|MX|PH|CL|CO)\b/i;

export const handler = define.handlers({
  GET({ req, url, state }) {
    state.head = {
      title: t("mazeSet.pageTitle"),
      game: "maze",
      description: t("mazeSet.description"),
      messages: ["maze"],
    };
    const paper = LETTER_LANGUAGE.test(req.headers.get("Accept-Language") ?? "") ? "letter" : "a4";
    const usual: ClassSet = { ...USUAL_SET, paper, seed: newSeed(Math.random) };
    return page({ usual, query: Object.fromEntries(url.searchParams) });
  },
});

export default define.page<typeof handler>(({ data }) => (
  <SitePage>
    <MazeClassSet {...data} />
  </SitePage>
));
