import { mazeFileName } from "../../lib/maze/names.ts";
import { writingMaze } from "../../lib/maze/write.ts";
import { define } from "../../server/define.ts";
import { attachment } from "../../server/mazes/attachment.ts";
import { requireMaze } from "../../server/mazes/find.ts";
import { inTurns, streamInTurns } from "../../server/mazes/in_turns.ts";

export const handler = define.handlers({
  async GET({ state, params: { id } }) {
    const { name, maze, owner } = await requireMaze(state.site.database, id);
    return new Response(streamInTurns(await inTurns(writingMaze(maze))), {
      headers: {
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Disposition": attachment(mazeFileName(owner === null ? id : name)),
        "X-Robots-Tag": "noindex",
      },
    });
  },
});
