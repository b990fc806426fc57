import assert from "node:assert/strict";
import { testSite } from "../../support/site.ts";

Deno.test("the Candy Land page shows its board and four players before any script runs", async () => {
  await using site = await testSite();
  const response = await site.fetch("/candyland");
  const html = await response.text();
  assert.equal(response.status, 200);
  for (const part of ["<title>Candy Land", "#castle", "Ginger", "Pepper", "Honey", "Clove", "Little ones"]) {
    assert.ok(html.includes(part), part);
  }
});
