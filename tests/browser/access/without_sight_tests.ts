// These players know only what a screen reader would tell them: the accessibility tree, and what is announced.
import assert from "node:assert/strict";
import { assertAccessible, browserTest } from "../../support/browser.ts";
import { until } from "../../support/environment.ts";

const PLACE = /column \d+, row \d+/;
/** As a screen reader does, with no pointer. */
const activate = (within, name) => within.getByRole("button", { name, disabled: false }).first().dispatchEvent("click");
const namesIn = async (group) => [...(await group.ariaSnapshot()).matchAll(/button "(.*?)"/g)].map(([, name]) => name);

async function hearBoard(page) {
  await activate(page, "Describe the board");
  const dialog = page.getByRole("dialog", { name: "The board in words" });
  const brief = await dialog.getByRole("paragraph").textContent();
  await dialog.getByText("In detail").press("Enter");
  const detail = await dialog.getByRole("listitem").allTextContents();
  await activate(dialog, "Close");
  return { brief, detail };
}

/** Each place, with any key on it, and its ways with any door in them. */
function mapFrom(detail) {
  return new Map(detail.map((line) => {
    const ways = [...line.matchAll(/Go ([\w-]+), .*?(column \d+, row \d+)/g)].map(([, way, to]) => (
      { way, to, door: line.match(new RegExp(`(\\w+) door: ${way}`))?.[1] }
    ));
    return [line.match(PLACE)[0], { ways, key: line.match(/(\w+) key\./)?.[1] }];
  }));
}

/** A door uses up its key, so what has been taken and opened is part of where one is. */
function planRoute(map, from, finish) {
  const queue = [{ at: from, held: [], done: [], route: [] }];
  const seen = new Set();
  for (const { at, held, done, route } of queue) {
    if (at === finish) return route;
    for (const { way, to, door } of map.get(at).ways) {
      const passage = [at, to].sort().join(" ");
      const opens = door && !done.includes(passage);
      if (opens && !held.includes(door)) continue;
      const key = !done.includes(to) && map.get(to).key;
      const next = {
        at: to,
        held: [...opens ? held.toSpliced(held.indexOf(door), 1) : held, ...key ? [key] : []],
        done: [...done, ...opens ? [passage] : [], ...key ? [to] : []].sort(),
        route: [...route, { way, to }],
      };
      if (seen.size < seen.add(`${to} ${next.done}`).size) queue.push(next);
    }
  }
}

for (const [name, path] of [["a maze", "/maze?level=6"], ["a maze with keys", "/maze?puzzle=keys-4"]]) {
  browserTest(`${name} is planned from its description, and won`, async ({ open }) => {
    const page = await open(path);
    const { brief, detail } = await hearBoard(page);
    const [from, finish] = [/You are at (.*?)\./, /The finish is at (.*?)\./].map((said) => brief.match(said)[1]);
    const ways = page.getByRole("group", { name: "Ways on" });
    for (const { way, to } of planRoute(mapFrom(detail), from, finish)) {
      await activate(ways, new RegExp(`^Go ${way},`));
      if (to !== finish) await page.locator("[aria-live]", { hasText: `You are at ${to}.` }).waitFor();
    }
    await page.getByRole("dialog").getByRole("img", { name: /of 3 stars/ }).waitFor();
  });
}

browserTest("the focus outlasts being caught, a hint and a restart, and paper states the rule", async ({ open }) => {
  const page = await open("/maze?puzzle=cat-1");
  const press = (name) => page.getByRole("button", { name }).press("Enter");
  const hasFocus = (name) => page.getByRole("button", { name }).and(page.locator(":focus")).waitFor();
  await press(/^Go west/);
  await hasFocus("Undo");
  await press("Restart");
  await hasFocus(/^Go east/);
  for (const name of ["Hint", "Take it", "Show me"]) await press(name);
  await hasFocus("Hint");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.match(await page.locator(".maze-printout").textContent(), /the chaser takes two steps/);
});

browserTest("a Cheese puzzle is won from its forecasts", async ({ open }) => {
  const page = await open("/cheese#puzzles");
  await page.getByRole("button", { name: /^3\b/ }).or(page.getByRole("link", { name: /^3\b/ })).press("Enter");
  const moves = page.getByRole("group", { name: "Moves" });
  const won = page.getByRole("img", { name: /of 3 stars/ });

  /** Tries each piece after which no mouse eats, and takes it back if nothing comes of it. */
  async function solve() {
    const { brief, detail } = await hearBoard(page);
    const left = Number(brief.match(/Pieces to place: (\d+)/)[1]);
    for (const line of detail.filter((line) => line.startsWith("Place") && !line.includes("would get the cheese"))) {
      await activate(moves, line.match(/Piece \d+:/)[0]);
      await page.getByRole("status").filter({ hasText: `Placed. ${left - 1} to go.` }).waitFor();
      if (left === 1 || await solve()) return true;
      await activate(page, "Undo");
    }
    return false;
  }
  await until(async () => (await namesIn(moves)).length > 1);
  assert.match((await hearBoard(page)).detail.join(" "), /On turn \d it stops where piece \d goes/);
  assert.ok(await solve());
  await won.waitFor();
});

browserTest("a round of Monopoly is played, and each throw was foretold", async ({ open }) => {
  const page = await open("/monopoly", { seed: 3 });
  await activate(page, /^Play$/);
  const decision = page.getByRole("region", { name: "The next step" });
  const offered = () =>
    until(async () => (await decision.ariaSnapshot()).match(/button "((?:Throw|Buy|End turn|Pass).*?)"\s*$/m)?.[1]);
  await offered();
  const before = await hearBoard(page);
  const [, name] = before.brief.match(/and (.*?) is to play/);
  assert.equal(before.detail.filter((line) => line.startsWith("A throw of")).length, 11);

  await activate(decision, /^Throw/);
  const [, square] = await until(async () =>
    (await hearBoard(page)).brief.match(new RegExp(`${name} is at (?!Go,)(.*?), with`, "i"))
  );
  assert.ok(before.detail.some((line) => line.includes(`: ${square}`)), square);
  assert.match(await page.getByRole("log").textContent(), new RegExp(name));
  while (!/round 2/.test((await hearBoard(page)).brief)) await activate(decision, await offered());
  await activate(page, "Describe the board");
  await assertAccessible(page);
});

browserTest("Candy Land says where everyone is, and what lies ahead", async ({ open }) => {
  const page = await open("/candyland");
  await activate(page, /^Play$/);
  const { brief, detail } = await hearBoard(page);
  assert.match(brief, /is to play\. The castle is square \d+\. Square 1/);
  assert.match(detail.at(-1), /^Ahead of Ginger: green square, red heart, /);
});
