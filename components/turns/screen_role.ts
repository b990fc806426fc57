import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ScreenRole } from "../../lib/turns/screen_role.ts";

/** A table says what this screen is for, and the game lays itself out to suit. */
export const ScreenRoleContext: Context<ScreenRole> = createContext<ScreenRole>("whole");

export function useScreenRole(): ScreenRole {
  return useContext(ScreenRoleContext);
}
