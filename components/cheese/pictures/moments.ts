import { wave } from "../../../lib/cheese/level.ts";
import { levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import type { Moment } from "./BoardPicture.tsx";

/** The pictures keep their own speed, so that tuning the levels does not change them. */
const [house, apple, fish] = ["house", "apple", "fish"].map((id) => ({ ...levelCalled(id)!, speed: 2 }));

export const COVER: Moment = {
  level: { ...fish, mice: [...wave(10.5), ...wave(7.5, { after: 2 }), ...wave(1.5, { after: 3, mind: "stupid" })] },
  seconds: 5.5,
  placed: [0, 2, 3, 4],
  carried: { piece: 1, x: 3.5, y: 3 },
};
export const DRAGGING: Moment = { level: house, seconds: 2.5, placed: [0, 2], carried: { piece: 1, x: 6, y: 2 } };
export const DETOUR: Moment = { level: apple, seconds: 3, placed: [0, 1, 3] };
export const SAVED: Moment = { level: fish, seconds: 5.5, placed: [0, 1, 2, 3, 4] };
