import { Buffer } from "node:buffer";
import { MazeCamera } from "../../../components/maze/board/camera.ts";

export const SPIRAL = "/maze/the-long-way-round";
export const SPIRAL_SIZE = { columns: 6, rows: 5 };

export function textFile(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

/** Where a point of a maze that is shown whole falls on the page. The middle of the first cell is 0.5, 0.5. */
export async function pointAt(page, x, y, size = SPIRAL_SIZE) {
  const box = await page.locator("canvas").boundingBox();
  const camera = new MazeCamera({ width: size.columns, height: size.rows, ...size });
  camera.resize(box.width, box.height, 1);
  const point = camera.toScreen({ x, y });
  return [box.x + point.x, box.y + point.y];
}

export async function clickAt(page, x, y) {
  await page.mouse.click(...await pointAt(page, x, y));
}

/** Waits until the canvas shows `colour`: at `point` on the page, or without one anywhere. Or until it doesn't. */
export function seeColour(page, colour, point, present = true) {
  return page.waitForFunction(([colour, point, present]) => {
    const canvas = document.querySelector("canvas");
    if (!canvas) return false;
    const box = canvas.getBoundingClientRect();
    const area = point ? [point[0] - box.x, point[1] - box.y, 1, 1] : [0, 0, canvas.width, canvas.height];
    const pixels = new DataView(canvas.getContext("2d").getImageData(...area).data.buffer);
    const wanted = parseInt(`${colour.slice(1)}ff`, 16);
    for (let at = 0; at < pixels.byteLength; at += 4) if (pixels.getUint32(at) === wanted) return present;
    return !present;
  }, [colour, point, present]);
}

export function seeMoves(page, count) {
  return page.locator("[data-moves]", { hasText: new RegExp(`^${count} move`) }).waitFor();
}

export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

export async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

export async function answer(page, title, button) {
  await press(page.getByRole("dialog", { name: title }), button);
}

/** `ask` is whatever opens the file chooser. */
export async function loadFile(page, file, ask = () => choose(page, "File", "Load")) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ask()]);
  await chooser.setFiles(file);
}

export async function saveAs(page, name) {
  await choose(page, "File", "Save As");
  await page.getByLabel("Name").fill(name);
  const [download] = await Promise.all([page.waitForEvent("download"), answer(page, "Save As", "Download")]);
  return { name: download.suggestedFilename(), text: await Deno.readTextFile(await download.path()) };
}

export async function cutAWall(page, row = 0) {
  await choose(page, "File", "Edit");
  await page.getByRole("group", { name: "Tool" }).waitFor();
  await clickAt(page, 1, row + 0.5);
  await page.getByText("Not saved").waitFor();
}

/** A second tab of the same browser. */
export async function openTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

export async function walk(page, ...ways) {
  for (const way of ways) await page.keyboard.press(`Arrow${way}`);
}

/** The keys that follow a route among squares, which may slide or wait. */
export function keysAlong({ columns }, route) {
  return Array.from(route.subarray(1), (to, at) => {
    const change = to - route[at];
    if (change === 0) return "w";
    return change % columns === 0 ? (change > 0 ? "ArrowDown" : "ArrowUp") : change > 0 ? "ArrowRight" : "ArrowLeft";
  });
}
