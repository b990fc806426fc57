import { makeSave, parseSave, type SaveFormat } from "../../lib/saves.ts";
import { LANGUAGE_CHOSEN } from "./chosen_language.ts";
import { readTabValue, writeTabValue } from "./storage.ts";

/** What is on one tab's screen, and in no address or save. It outlives a reload, and goes when the tab is closed. */
export class TabSave<Value> {
  #name: string;
  #format: SaveFormat<Value>;

  /** `id` tells apart several of one format. */
  constructor(format: SaveFormat<Value>, id: string | number = "") {
    this.#format = format;
    this.#name = `${format.name}/${id}`;
  }

  read(): Value | undefined {
    const save = parseSave(this.#format, readTabValue(this.#name) ?? "");
    return save.ok ? save.value : undefined;
  }

  /** False if storage would not take it. */
  write(value: Value): boolean {
    const text = makeSave(this.#format, value);
    writeTabValue(this.#name, text);
    return readTabValue(this.#name) === text;
  }

  clear(): void {
    if (readTabValue(this.#name)) writeTabValue(this.#name, "");
  }

  /** Gives it once, and keeps it no longer. */
  take(): Value | undefined {
    const value = this.read();
    this.clear();
    return value;
  }
}

/** Calls back just before the page is reloaded in another language. Returns the function that stops it. */
export function beforeLanguageChange(keepWork: () => void): () => void {
  addEventListener(LANGUAGE_CHOSEN, keepWork);
  return () => removeEventListener(LANGUAGE_CHOSEN, keepWork);
}
