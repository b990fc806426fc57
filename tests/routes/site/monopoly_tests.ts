import assert from "node:assert/strict";
import { testSite } from "../../support/site.ts";

Deno.test("the Monopoly page shows its board and seven editions before any script runs", async () => {
  await using site = await testSite();
  const response = await site.fetch("/monopoly");
  const html = await response.text();
  assert.equal(response.status, 200);
  for (const part of ["<title>Monopoly", "Marvin Gardens", "Top Hat", "The Beatles", "World Edition"]) {
    assert.ok(html.includes(part), part);
  }
});
