import assert from "node:assert/strict";
import { createRouter } from "../../fresh_standin/server/router.ts";

const find = createRouter(["[...rest]", "_app", "index", "mazes/[id]", "mazes/[id].txt", "mazes/index", "mazes/new"]);

Deno.test("the most exact route wins, whatever the order of the files", () => {
  assert.deepEqual(find("/"), { id: "index", params: {} });
  assert.deepEqual(find("/mazes/"), { id: "mazes/index", params: {} });
  assert.deepEqual(find("/mazes/new"), { id: "mazes/new", params: {} });
  assert.deepEqual(find("/mazes/a.b.txt"), { id: "mazes/[id].txt", params: { id: "a.b" } });
  assert.deepEqual(find("/mazes/a%20b"), { id: "mazes/[id]", params: { id: "a b" } });
  assert.deepEqual(find("/mazes/a/b"), { id: "[...rest]", params: { rest: "mazes/a/b" } });
});

Deno.test("files that start with an underscore are not routes, and a bad escape throws as it does in Fresh", () => {
  assert.equal(find("/_app").id, "[...rest]");
  assert.throws(() => find("/mazes/%E0"), URIError);
});
