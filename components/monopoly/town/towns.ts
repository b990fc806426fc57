import { type SavedTown, TOWN_FORMAT } from "../../../lib/monopoly/saves.ts";
import { SaveList } from "../../platform/storage.ts";

/** The towns made or received on this device. */
export const savedTowns: SaveList<SavedTown> = new SaveList(TOWN_FORMAT);
