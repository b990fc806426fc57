import assert from "node:assert/strict";
import { assertAccessible, assertInView, browserTest, LAPTOP, PHONE } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";
import { roomsOn, routeFrom } from "../../support/rooms.ts";
import { savesOf } from "../../support/saves.ts";
import { press } from "../maze/board.ts";

const STILL = { reducedMotion: "reduce" };

async function hostRoom(open, server, screen) {
  const host = await open("/", { ...screen, ...STILL });
  await host.locator('form[action="/r"] button').click();
  const code = await host.locator("[data-code]").innerText();
  return { host, room: roomsOn(server).room({ code, id: host.url().split("/").pop() }) };
}

browserTest("no screen shows who is last, a finish earns one sticker, and the class looks back", async (
  { open, server },
) => {
  const { host, room } = await hostRoom(open, server, LAPTOP);
  const zoe = await open(`/r/${room.id}`, { ...PHONE, ...STILL });
  await zoe.getByLabel("Name", { exact: true }).fill("Zoe");
  await press(zoe, "Join");
  await zoe.getByText("You're in!").waitFor();
  const others = [];
  for (const name of ["Ann", "Ben", "Cy", "Dinah"]) others.push(await room.join(name));
  await press(host, "Start a race");
  await host.getByLabel("Tiny").check();
  await press(host, "Start");
  await zoe.locator("canvas").waitFor();

  const standing = await room.board(others[0]);
  const way = routeFrom(standing);
  await until(async () => (await room.move(others[0], 1, 0, [way[0], standing.run.state])).status === 200);
  for (const token of others) await room.walk(token, 0.3);
  await room.walk(others[0], 0.7);
  await host.getByRole("list", { name: "The race" }).getByText("Ann").waitFor();
  for (const token of others) await room.walk(token);
  await host.getByText("Let's cheer everyone home!").waitFor();
  await zoe.getByText("Keep going. You can do it!").waitFor();
  for (const page of [host, zoe]) {
    assert.doesNotMatch(await page.locator("main").innerText(), /Zoe|Dinah|of 5/);
    await page.locator("header").getByRole("timer").waitFor();
  }
  assert.deepEqual(await savesOf(zoe, "stickers"), []);

  await zoe.request.post(new URL(`/api/rooms/${room.id}/moves`, server.url).href, {
    data: { round: 1, from: 0, cells: way },
  });
  await zoe.getByText("A new sticker!").waitFor();
  await host.getByRole("list", { name: "Awards" }).getByText("Great explorer").waitFor();
  assert.doesNotMatch(await host.getByRole("list", { name: "Podium" }).innerText(), /Zoe|Dinah/);
  await until(async () => (await savesOf(zoe, "stickers")).length === 1);
  const stickers = await savesOf(zoe, "stickers");
  await zoe.reload();
  await zoe.locator(".confetti-piece").first().waitFor({ state: "attached" });
  assert.deepEqual(await savesOf(zoe, "stickers"), stickers);

  await room.join("Latecomer");
  await assertInView(host.getByText("Joining us for the next round: Latecomer."));
  await assertAccessible(host);
  await press(host, "Look back");
  await host.getByRole("heading", { name: "5 routes" }).waitFor();
  await host.locator("[data-wrong-turn='1']").waitFor();
  assert.doesNotMatch(await host.getByRole("dialog").innerText(), /Zoe|Ann|Dinah/);
  await assertAccessible(host);
});

browserTest(
  "a host's phone has “All together” in view, and a latecomer above a class's tables",
  async ({ open, server }) => {
    const { host, room } = await hostRoom(open, server, PHONE);
    const arrive = async (name) => room.look(await room.join(name));
    await Promise.all(Array.from({ length: 16 }, () => arrive()));
    await press(host, "Start a race");
    await assertInView(host.getByRole("switch", { name: "All together" }));
    await assertInView(host.getByRole("button", { name: "Start", exact: true }));
    await press(host, "Close");
    await host.getByRole("button", { name: /^Candy Land/ }).click();
    await host.getByRole("heading", { name: "Table 4" }).scrollIntoViewIfNeeded();
    await arrive("Latecomer");
    await assertInView(host.getByText("Not at a table yet: Latecomer."));
  },
);
