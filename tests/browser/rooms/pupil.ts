// What a pupil does in a lesson.
import { checkedMaze } from "../../../lib/maze/saves.ts";
import { PHONE } from "../../support/browser.ts";
import { roomsOn, routeFrom, SMALL_MAZE } from "../../support/rooms.ts";
import { press } from "../maze/board.ts";

export async function enterCode(open, code, screen = PHONE) {
  const page = await open("/join", screen);
  await page.getByLabel("Six-digit code").fill(code);
  await press(page, "Join");
  return page;
}

export const boardOn = (page, query = "") =>
  page.evaluate(
    (query) => fetch(`/api/rooms/${location.pathname.slice(3)}/board${query}`).then((r) => r.json()),
    query,
  );

/** The arrow keys from where the server has the player to the finish of a square maze. */
export async function keysFor(page, task) {
  await page.locator("canvas").waitFor();
  const standing = await boardOn(page, task === undefined ? "" : `?task=${task}`);
  const [cells, { columns }] = [[standing.run.state, ...routeFrom(standing)], checkedMaze(standing.board.maze)];
  const ways = { 1: "Right", [-1]: "Left", [columns]: "Down", [-columns]: "Up" };
  return cells.slice(1).map((cell, index) => `Arrow${ways[cell - cells[index]]}`);
}

export async function pressAll(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const openTask = (page, task) => page.getByRole("button", { name: new RegExp(`^Task ${task + 1}:`) }).click();

export async function inHomework({ open, server }, mazes = 1) {
  const room = await roomsOn(server).create();
  await room.setLesson({ tasks: Array(mazes).fill(SMALL_MAZE), days: 3 });
  const page = await open(`/r/${room.id}`, PHONE);
  await press(page, "Join");
  return { room, page };
}
