import { levelCalled } from "../../../lib/cheese/levels/campaign.ts";
import type { Moment } from "./BoardPicture.tsx";

const [house, apple, fish] = ["house", "apple", "fish"].map((id) => levelCalled(id)!);

export const COVER: Moment = { level: fish, seconds: 6.5, placed: [0, 2, 3, 4], carried: { piece: 1, x: 3.5, y: 3 } };
export const DRAGGING: Moment = { level: house, seconds: 2.5, placed: [1], carried: { piece: 2, x: 6, y: 2 } };
export const DETOUR: Moment = { level: apple, seconds: 3.5, placed: [1, 2, 3] };
export const SAVED: Moment = { level: fish, seconds: 7, placed: [0, 1, 2, 3] };
