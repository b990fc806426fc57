import { blindingFlash } from "./blinding_flash.ts";
import { flashBomb } from "./flash_bomb.ts";
import type { Item } from "./item.ts";
import { stunBomb } from "./stun_bomb.ts";

export const ITEMS = { flash: flashBomb, blind: blindingFlash, stun: stunBomb } satisfies Record<string, Item>;

export type ItemId = keyof typeof ITEMS;

export const ITEM_IDS = Object.keys(ITEMS) as ItemId[];
