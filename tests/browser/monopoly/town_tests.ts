import assert from "node:assert/strict";
import { assertAccessible, assertNoScrolling, browserTest, PHONE } from "../../support/browser.ts";
import { sitDown } from "../tables/guests.ts";
import { button, square } from "./page.ts";

const STREETS = [
  "<b>Mill</b> Lane",
  "Llanfairpwllgwyngyllgogerychwyrn",
  ...Array.from({ length: 20 }, (_, at) => `Road ${at + 3}`),
];

browserTest("a town is made, shared and played online, and a game keeps its own copy", async ({ open }) => {
  const ann = await open("/monopoly");
  await ann.getByRole("radio", { name: "London" }).check();
  await button(ann, "Games and towns").click();
  await ann.getByRole("link", { name: "Make your own town" }).click();
  await ann.getByLabel("The town’s name").fill("Puddleby");
  await ann.getByLabel(/^Money/).fill("shells");
  await button(ann, "Paste a list").click();
  await ann.getByLabel(/^22 streets/).fill(STREETS.slice(2).join(", "));
  await ann.getByText("That is 20 of the 22 streets. Add 2 more.").waitFor();
  await ann.getByLabel(/^22 streets/).fill(STREETS.join(", "));
  await button(ann, "Use these names").click();
  await ann.getByLabel("Name in place of Mayfair").fill("Our House");
  await square(ann, 39).getByText("Our House").waitFor();
  await button(ann, "Change the token: Bus").click();
  await button(ann, "Sheep").click();
  await ann.reload();
  await square(ann, 1).getByText("Lane").waitFor();
  const spilt = await square(ann, 3).evaluate((box) => {
    const { left, right, bottom } = box.getBoundingClientRect();
    return [...box.querySelectorAll(".mono-name > span, .mono-figure")].filter((part) => {
      const range = document.createRange();
      range.selectNodeContents(part);
      const text = range.getBoundingClientRect();
      return text.left < left - 2 || text.right > right + 2 || text.bottom > bottom + 2;
    }).map((part) => part.textContent);
  });
  assert.deepEqual(spilt, []);
  await assertAccessible(ann);
  await button(ann, "Share").click();
  const link = await ann.getByLabel("Link to this town").inputValue();
  await button(ann, "Close").click();

  const ben = await open(link.slice(0, -9), PHONE);
  await ben.getByRole("alert").getByText("The link was cut short.").waitFor();
  await ben.goto(link);
  await square(ben, 39).getByText("Our House").waitFor({ state: "attached" });
  await assertNoScrolling(ben);
  const editor = ben.url();
  await button(ben, "Play this town").click();
  await ben.getByRole("img", { name: "The Puddleby board" }).waitFor();
  await button(ben, "Play online").click();
  await sitDown(ben, "Ben");
  const table = ben.url();

  await ben.goto(editor);
  await ben.getByLabel("Name in place of Mayfair").fill("Changed");
  await ann.goto(table);
  await sitDown(ann, "Ann");
  await ben.goto(table);
  for (const page of [ann, ben]) {
    await button(page, /^Our House, (for sale at 400\sshells|owned)/).waitFor({ state: "attached" });
    await button(page, /^<b>Mill<\/b> Lane,/).waitFor({ state: "attached" });
  }
});
