import assert from "node:assert/strict";
import { historyCommand, shortcutKey } from "../../../components/platform/keys.ts";

Deno.test("a shortcut goes by its letter on a Latin layout, and by its place on any other", () => {
  for (
    const [layout, key, code, expected] of [
      ["Russian", "я", "KeyZ", "z"],
      ["Greek", "Ζ", "KeyZ", "z"],
      ["Hindi", "ि", "KeyF", "f"],
      ["German", "z", "KeyY", "z"],
      ["French", "Z", "KeyW", "z"],
      ["Turkish F", "ü", "KeyG", "ü"],
      ["Dvorak", ";", "KeyZ", ";"],
    ]
  ) assert.equal(shortcutKey({ key, code }), expected, layout);
});

Deno.test("Ctrl or Command undoes and redoes, and AltGr does not", () => {
  const z = { key: "я", code: "KeyZ" };
  const presses = [
    { ...z, ctrlKey: true },
    { ...z, metaKey: true, shiftKey: true },
    { key: "н", code: "KeyY", ctrlKey: true },
    { ...z, ctrlKey: true, altKey: true },
    z,
  ];
  assert.deepEqual(presses.map(historyCommand), ["undo", "redo", "redo", null, null]);
});
