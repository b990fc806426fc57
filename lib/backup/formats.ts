import { CANDY_LAND_SAVES } from "../candyland/saves.ts";
import { CHEESE_SAVES } from "../cheese/saves.ts";
import { PROGRAM_WORK } from "../maze/programs/saves.ts";
import { MAZE_SAVES } from "../maze/saves.ts";
import { SEARCH_SETUP } from "../maze/search/link.ts";
import { message } from "../messages/message.ts";
import { MONOPOLY_SAVES } from "../monopoly/saves.ts";
import { PROFILES_FORMAT } from "../players/profiles.ts";
import { STICKERS_FORMAT } from "../players/stickers.ts";
import { fail, ok, type Result } from "../result.ts";
import { OWN_LESSON_FORMAT } from "../rooms/lessons/plan.ts";
import { formatNameOf, MUTED_FORMAT, parseSave, type SaveFormat } from "../saves.ts";
import { REACTIONS_MUTED_FORMAT, TABLE_NAME_FORMAT } from "../tables/stored.ts";

/** Every format that a browser stores. */
const ALL_SAVES: SaveFormat<unknown>[] = [
  PROFILES_FORMAT,
  STICKERS_FORMAT,
  ...CANDY_LAND_SAVES,
  ...MONOPOLY_SAVES,
  ...MAZE_SAVES,
  PROGRAM_WORK,
  SEARCH_SETUP,
  ...CHEESE_SAVES,
  OWN_LESSON_FORMAT,
  TABLE_NAME_FORMAT,
  REACTIONS_MUTED_FORMAT,
  MUTED_FORMAT,
];

export function formatOfKey(key: string): SaveFormat<unknown> | undefined {
  return ALL_SAVES.find(({ name }) => name === formatNameOf(key));
}

export function parseStoredSave(key: string, text: string): Result<{ format: SaveFormat<unknown>; value: unknown }> {
  const format = formatOfKey(key);
  if (!format) return fail(message("backup.unknownKind"));
  const save = parseSave(format, text);
  return save.ok ? ok({ format, value: save.value }) : save;
}
