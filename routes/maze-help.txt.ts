import { helpTopics } from "../components/maze/help.ts";
import { define } from "../server/define.ts";

export const handler = define.handlers({
  GET: () =>
    new Response(helpTopics().map(({ heading, paragraphs }) => [heading, ...paragraphs, ""].join("\n")).join("\n"), {
      headers: { "Content-Type": "text/plain; charset=utf-8", Vary: "Accept-Language, Cookie" },
    }),
});
