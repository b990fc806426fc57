import assert from "node:assert/strict";
import { TWO_WAYS } from "../../lib/maze/examples.ts";
import { assertAccessible, browserTest, PHONE } from "../../support/browser.ts";
import { loadFile, pointAt, press, saveAs, seeMoves, textFile } from "./board.ts";

browserTest(
  "a file that can be read two ways is chosen by its picture, and its ends moved with a tap",
  async ({ open }) => {
    const page = await open("/maze", PHONE);
    await loadFile(page, textFile("Snail.txt", TWO_WAYS));
    await page.getByRole("dialog", { name: "Which is your maze?" }).waitFor();
    await assertAccessible(page);
    await press(page, 'Each "1" is a wall');
    for (const [marker, x, y] of [["start", 0.5, 3.5], ["finish", 2.5, 2.5]]) {
      await press(page, `Move ${marker}`);
      await page.getByText(`Choose a space for the ${marker}`).waitFor();
      await page.mouse.click(...await pointAt(page, x, y, { columns: 7, rows: 6 }));
      await page.getByText("It is moved").waitFor();
    }
    await press(page, "Move start");
    for (const key of ["ArrowDown", "Enter", "ArrowDown"]) await page.keyboard.press(key);
    await seeMoves(page, 1);
    assert.match((await saveAs(page, "moved")).text, /^7 6\n0 4 2 2\n/);
  },
);
