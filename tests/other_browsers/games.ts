// Each game, a table, a room and a restore, in Firefox and WebKit: `deno task test:browsers`. The suite leaves it out.
import { setTimeout as delay } from "node:timers/promises";
import { generateMaze, shortestRoute } from "../../lib/maze/mod.ts";
import { findProgramLevel } from "../../lib/maze/programs/levels.ts";
import { makeProgramCode } from "../../lib/maze/programs/saves.ts";
import { until } from "../support/environment.ts";
import { roomsOn, SMALL_MAZE } from "../support/rooms.ts";
import { startServer } from "../support/server.ts";
import { clientOf } from "../support/tables.ts";
import { firefox, webKit } from "./drivers.ts";

const KEYS = {
  tab: "\ue004",
  enter: "\ue007",
  escape: "\ue00c",
  left: "\ue012",
  up: "\ue013",
  right: "\ue014",
  down: "\ue015",
};
/** Longer than a double press. */
const PRESS_GAP_MS = 400;

/** Runs in the page. The middle of the last button that has this name and can be pressed. */
function findButton(pattern) {
  const button = [...document.querySelectorAll("button:enabled:not([aria-disabled=true])")]
    .findLast((button) => button.checkVisibility() && pattern.test((button.ariaLabel ?? button.textContent).trim()));
  const box = button?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** Runs in the page, as if the file had been chosen. */
function chooseFile(text) {
  const [input, chosen] = [document.querySelector("input[type=file]:enabled"), new DataTransfer()];
  if (!input) return false;
  chosen.items.add(new File([text], "backup.json"));
  input.files = chosen.files;
  return input.dispatchEvent(new Event("change", { bubbles: true }));
}

function pageOf(driver, origin) {
  const has = (pattern) => driver.evaluate(`${pattern}.test(document.body.innerText)`);
  const find = (pattern) => driver.evaluate(`(${findButton})(${pattern})`);
  return {
    has,
    find,
    open: (path) => driver.goto(origin + path),
    choose: (text) => until(() => driver.evaluate(`(${chooseFile})(${JSON.stringify(text)})`), "a file chooser"),
    see: (pattern) => until(() => has(pattern), `${pattern}`),
    async click(pattern) {
      await delay(PRESS_GAP_MS);
      const place = await until(() => find(pattern), `the button ${pattern}`);
      const actions = [{ type: "pointerMove", ...place }, { type: "pointerDown", button: 0 }, {
        type: "pointerUp",
        button: 0,
      }];
      await driver.perform([{ type: "pointer", id: "mouse", actions }]);
    },
    async press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      await driver.perform([{ type: "key", id: "keyboard", actions }]);
    },
  };
}

async function walk(page, recipe) {
  const route = [...shortestRoute(generateMaze(recipe))];
  await until(() => page.find(/^Go (north|east|south|west),/), "the maze");
  for (const [step, cell] of route.slice(1).entries()) {
    const keys = { [-1]: "left", [-recipe.columns]: "up", 1: "right", [recipe.columns]: "down" };
    await page.press(keys[cell - route[step]]);
  }
}

const GAMES = {
  async "Candy Land is played to a win"(page) {
    await page.open("/candyland");
    await page.click(/^Little ones/);
    await page.click(/^Go$/);
    await until(
      async () => {
        await page.press("escape");
        await page.press("enter");
        return page.has(/ wins!/);
      },
      "a win",
      120_000,
    );
  },

  async "Monopoly is played into its second round"(page) {
    await page.open("/monopoly");
    await page.click(/^Play$/);
    const answers = /^(Throw|Buy for|End turn|Try for|Reject|See the offer|Pass)/;
    await until(
      async () => {
        if (await page.find(answers)) await page.click(answers);
        return page.has(/Round 2/);
      },
      "round 2",
      120_000,
    );
  },

  async "a maze is walked to its finish"(page) {
    const recipe = { columns: 5, rows: 5, seed: 1 };
    await page.open(`/maze?${new URLSearchParams(recipe)}`);
    await walk(page, recipe);
    await page.see(/You found the treasure!/);
  },

  async "Save My Cheese's first level is won"(page) {
    await page.open("/cheese#play/house");
    await page.click(/^Gentle/);
    await until(() => page.find(/^Piece \d/), "the tray");
    for (let placed = 0; placed < 3; placed++) {
      await delay(PRESS_GAP_MS);
      await page.press("enter");
      await until(async () => {
        await page.press("tab");
        return page.has(/It fits/);
      }, "a slot that fits");
      await page.press("enter");
    }
    await page.see(/Next level/i);
  },

  async "a program of blocks is run to the finish"(page) {
    const { id, answer } = findProgramLevel(7);
    await page.open(`/maze/programs#${makeProgramCode({ level: id, program: answer })}`);
    await page.click(/^Run$/);
    await page.see(/It works!/);
  },

  async "a seat is taken at a table, and moves go both ways"(page, server) {
    const table = await clientOf(server).create();
    await page.open(`/t/${table.id}`);
    await page.click(/^Take a seat$/);
    await until(async () => !(await table.look()).players[0].open, "the seat to be taken");
    const ben = await table.sit("Ben");
    await page.click(/^Go$/);
    await page.see(/Ben’s turn/);
    await table.move(ben);
    await page.see(/Ben drew/);
  },

  async "a room is joined, and its race is won"(page, server) {
    const room = await roomsOn(server).create();
    await page.open(`/r/${room.id}`);
    await page.click(/^Join$/);
    await page.see(/You're in!/);
    await room.start();
    await walk(page, SMALL_MAZE.recipe);
    await until(async () => (await room.look()).players[0].place === 1, "the finish");
    await page.see(/wins round 1!/);
  },

  async "a released backup is restored, and its game goes on"(page) {
    await page.open("/backup");
    await page.choose(Deno.readTextFileSync(new URL("../fixtures/2/backup.json", import.meta.url)));
    await page.see(/Saves added: \d/);
    await page.open("/candyland");
    await page.see(/Zoë/);
  },
};

for (const [browser, launch] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  Deno.test({ name: browser, sanitizeOps: false, sanitizeResources: false }, async (test) => {
    await using stack = new AsyncDisposableStack();
    const server = stack.use(await startServer());
    const page = pageOf(await launch(stack), server.url);
    for (const [name, play] of Object.entries(GAMES)) await test.step(name, () => play(page, server));
  });
}
