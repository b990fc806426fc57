import { LIFT_ABOVE_FINGER } from "../../../components/cheese/play/input.ts";
import { FRAME } from "../../../components/cheese/play/layout.ts";
import { buildArena } from "../../../lib/cheese/arena.ts";
import { levelCalled, LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { PROGRESS_FORMAT } from "../../../lib/cheese/saves.ts";
import { makeSave } from "../../../lib/saves.ts";
import { playersSave, putSaves } from "../../support/saves.ts";

/** Stores a player who has won the first `levels` levels. */
export function havingWon(page, levels, difficulty = "normal") {
  const scores = Object.fromEntries(LEVELS.slice(0, levels).map(({ id }, n) => [id, { stars: 3 - n % 3, losses: 0 }]));
  return putSaves(page, {
    ...playersSave({ id: "ada", animal: "Fox", name: "Ada" }),
    "cheese-progress/ada": makeSave(PROGRESS_FORMAT, { difficulty, scores }),
  });
}

/** Stands in for the screen's refresh, so that the game's time passes only when a test says so, on any machine. */
function holdFrames() {
  const waiting = new Map();
  const realRequest = requestAnimationFrame;
  let [now, lastId, held] = [0, 0, true];
  globalThis.requestAnimationFrame = (callback) => {
    if (!held) return realRequest(() => callback(now));
    waiting.set(--lastId, callback);
    return lastId;
  };
  const realCancel = cancelAnimationFrame;
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id) || realCancel(id);
  globalThis.screenRefresh = {
    release: () => held = false,
    hold() {
      held = true;
      // A loop that began on real frames is back in our hands after its next one.
      return new Promise(realRequest);
    },
    async run(seconds, hertz) {
      for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
        now += 1000 / hertz;
        const callbacks = [...waiting.values()];
        waiting.clear();
        for (const callback of callbacks) callback(now);
        await Promise.resolve();
      }
    },
  };
}

/** One level's page, with the ways that a person acts on it. */
export class CheesePage {
  constructor(page, level) {
    this.page = page;
    this.level = level;
    this.arena = level && buildArena(level);
  }

  /** Opens a level for a player who has reached it, with the countdown about to begin. */
  static async open(open, id, { difficulty, before, ...options } = {}) {
    const level = levelCalled(id);
    const page = await CheesePage.page(open, `/cheese#play/${id}`, {
      ...options,
      async before(page) {
        await havingWon(page, level.number - 1, difficulty);
        await before?.(page);
      },
    });
    return await CheesePage.on(page, id);
  }

  /** A player's first start asks how hard it should be. */
  static async on(page, id) {
    const normal = page.getByRole("button", { name: /^Normal/ });
    await normal.or(page.locator("canvas")).waitFor();
    if (await normal.count()) await normal.click();
    return await new CheesePage(page, levelCalled(id)).ready();
  }

  /** Carries the focused piece through the slots until it is over one that it fits. */
  async placeByKeyboard() {
    const { keyboard } = this.page;
    await keyboard.press("Enter");
    do await keyboard.press("Tab"); while (!/It fits/.test(await this.page.getByRole("status").textContent()));
    await keyboard.press("Enter");
  }

  static page(open, path, { before, ...options } = {}) {
    return open(path, {
      seed: 1,
      ...options,
      async before(page) {
        await page.addInitScript(holdFrames);
        await before?.(page);
      },
    });
  }

  async ready() {
    await this.page.locator("canvas[aria-busy=false]").waitFor();
    return this;
  }

  pass(seconds, hertz = 10) {
    return this.page.evaluate(([seconds, hertz]) => screenRefresh.run(seconds, hertz), [seconds, hertz]);
  }

  async countDown() {
    while (await this.page.getByRole("timer").count()) await this.pass(0.3);
  }

  /** For checks that wait on real frames. The game's clock stands still meanwhile. */
  async withRealFrames(check) {
    await this.page.evaluate(() => screenRefresh.release());
    await check(this.page);
    await this.page.evaluate(() => screenRefresh.hold());
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tile(piece) {
    return this.page.getByRole("button", { name: new RegExp(`^\\S+ ${piece + 1}\\s?,`) });
  }

  piecesLeft() {
    return this.page.locator("[data-piece]:enabled").count();
  }

  async clock() {
    return parseInt(await this.page.locator("[data-clock]").textContent());
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The place on the screen of a point of the board. */
  async onScreen({ x, y }) {
    const board = await this.page.locator("[data-board]").boundingBox();
    const scale = board.width / (this.arena.width + 2 * FRAME);
    return { x: board.x + (x + FRAME) * scale, y: board.y + (y + FRAME) * scale };
  }

  slot(slot) {
    return this.onScreen(this.arena.slots[slot].centre);
  }

  /** The colour of the canvas at a place on the screen, in the next frame. */
  async colourAt(place) {
    await this.pass(0.1);
    return await this.page.locator("canvas").evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data];
    }, place);
  }

  /** Presses on something in the tray and carries it, without letting go. */
  async carry(locator, to) {
    const from = await this.middleOf(locator);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
  }

  async drag(piece, slot = piece) {
    await this.carry(this.tile(piece), await this.slot(slot));
    await this.page.mouse.up();
  }

  /** Sends a real touch event. `fingers` are all those down, or for an end those that lift. */
  async touch(type, ...fingers) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers });
  }

  async fingerFor(slot) {
    const { x, y } = await this.slot(slot);
    return { x, y: y + LIFT_ABOVE_FINGER, id: 0 };
  }

  async carryByTouch(piece) {
    await this.touch("touchStart", { ...await this.middleOf(this.tile(piece)), id: 0 });
    await this.touch("touchMove", await this.fingerFor(piece));
  }
}
