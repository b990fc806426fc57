import type { MessagePart } from "../../lib/games.ts";
import type { RoundGame } from "../../lib/rooms/round_types.ts";
import { MAZE_LOOK } from "./maze_look.tsx";
import { PROGRAM_LOOK } from "./program_look.tsx";
import { PUZZLE_LOOK } from "./puzzle_look.tsx";
import type { RoundLook } from "./round_look.ts";

const LOOKS = { maze: MAZE_LOOK, cheese: PUZZLE_LOOK, program: PROGRAM_LOOK } satisfies Record<RoundGame, unknown>;

/** What a page needs that shows rounds or tasks. */
export const ROOM_MESSAGES: MessagePart[] = ["maze", "cheese", "rooms", "lessons"];

/** Each is only ever handed its own game's board and choice. */
export const ROUND_LOOKS = LOOKS as unknown as Record<RoundGame, RoundLook>;
