/**
 * The key of a shortcut, in lower case. A layout with no Latin letters, such as a Cyrillic or Greek one, has them
 * printed beside its own, so there it goes by where the key is.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]/u.test(key) && code.startsWith("Key");
  return (isOtherScript ? code.slice("Key".length) : key).toLowerCase();
}

/** Ctrl or Command with Z undoes, and with Y or Shift and Z redoes. */
export function historyCommand(event: KeyboardEvent): "undo" | "redo" | null {
  const key = shortcutKey(event);
  // Windows reports AltGr as Ctrl and Alt, and Polish types a letter with AltGr and Z.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return null;
  return key === "y" || event.shiftKey ? "redo" : "undo";
}
