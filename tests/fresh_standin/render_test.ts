import assert from "node:assert/strict";
import { h } from "preact";
import { registerIslands } from "../../fresh_standin/server/islands.ts";
import { renderDocument } from "../../fresh_standin/server/render.ts";

const Inner = ({ name }) => h("b", null, name);
const Outer = ({ name }) => h("p", null, h(Inner, { name }));
registerIslands([{ module: { default: Outer, Inner }, scripts: ["/outer.js"] }]);
const render = (content) => renderDocument(h("body", null, content), { bootScripts: ["/boot.js"] });

Deno.test("a page without islands has no script", async () => {
  assert.equal(await render("Hello").text(), "<!DOCTYPE html><body>Hello</body>");
});

Deno.test("an island's props cannot end its script, which carries the response's nonce", async () => {
  const response = render(h(Outer, { name: "</script><!--" }));
  const html = await response.text();
  assert.equal(html.match(/<\/script>|<!--/g).length, 1);
  assert.ok(html.includes(`nonce="${response[Symbol.for("__freshNonce")]}"`));
});

Deno.test("an island inside another is only a component", async () => {
  assert.equal((await render(h(Outer, { name: "Ann" })).text()).match(/<fresh-island/g).length, 1);
});
