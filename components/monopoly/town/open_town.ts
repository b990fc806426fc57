// The town in the editor. Its id is in the address, and every change is stored as it is made.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Message } from "../../../lib/messages/message.ts";
import type { SavedTown } from "../../../lib/monopoly/saves.ts";
import { THEME_IDS, type ThemeId } from "../../../lib/monopoly/themes/all_themes.ts";
import { BLANK_TOWN } from "../../../lib/monopoly/town.ts";
import { makeTownFile, parseTownCode, parseTownFile } from "../../../lib/monopoly/town_sharing.ts";
import type { Result } from "../../../lib/result.ts";
import { isSameJson } from "../../../lib/saves.ts";
import { replaceAddress } from "../../platform/history.ts";
import { newId } from "../../platform/world.ts";
import { savedTowns } from "../saves.ts";

interface OpenTown {
  /** Null until there is something to keep. */
  id: string | null;
  saved: SavedTown;
  /** Why the last link or file was not opened. */
  failure: Message | null;
  /** Returns the town's id. */
  change(saved: SavedTown): string;
  /** Keeps a town from a link or a file beside the others, unless it is here already. */
  receive(result: Result<SavedTown>): void;
}

export function useOpenTown(): OpenTown {
  const [id, setId] = useState<string | null>(null);
  const [theme, setTheme] = useState<ThemeId>("standard");
  const [failure, setFailure] = useState<Message | null>(null);
  const stored = id === null ? undefined : savedTowns.all().find((town) => town.id === id)?.value;

  const open = (id: string): string => {
    setId(id);
    setFailure(null);
    replaceAddress(`${location.pathname}?id=${encodeURIComponent(id)}`);
    return id;
  };
  const receive = (result: Result<SavedTown>): void => {
    if (!result.ok) return setFailure(result.error);
    const same = savedTowns.all().find(({ value }) => isSameJson(parseTownFile(makeTownFile(value)), result));
    const id = same?.id ?? newId();
    if (!same) savedTowns.at(id).write(result.value);
    open(id);
  };
  useLayoutEffect(() => {
    const query = new URLSearchParams(location.search);
    setId(query.get("id"));
    setTheme(THEME_IDS.find((theme) => theme === query.get("from")) ?? "standard");
    const readLink = (): void => void (location.hash.length > 1 && receive(parseTownCode(location.hash.slice(1))));
    readLink();
    addEventListener("hashchange", readLink);
    return () => removeEventListener("hashchange", readLink);
  }, []);

  const change = (saved: SavedTown): string => {
    const kept = stored ? id! : open(newId());
    savedTowns.at(kept).write(saved);
    return kept;
  };
  return { id: stored ? id : null, saved: stored ?? { theme, town: BLANK_TOWN }, failure, change, receive };
}
