import { page } from "fresh";
import { t } from "../../components/platform/messages.ts";
import MazePrograms from "../../islands/MazePrograms.tsx";
import { define } from "../../server/define.ts";
import { keptPage } from "../../server/response_cache.ts";

export const handler = define.handlers({
  GET(ctx) {
    ctx.state.head = {
      title: t("programs.title"),
      description: t("programs.description"),
      game: "maze",
      resumes: true,
      messages: ["programs"],
    };
    const isMap = ctx.url.search === "";
    return keptPage(ctx, isMap ? "programs" : "a program") ?? page({ isMap });
  },
});

export default define.page<typeof handler>(({ data }) => <MazePrograms {...data} />);
