import { between, lowest, type Point } from "../../../lib/cheese/geometry.ts";
import { type ItemId, ITEMS } from "../../../lib/cheese/items/registry.ts";
import { miceInReach } from "../../../lib/cheese/moves.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import type { PictureName } from "../../pictures.ts";
import { type Cutout, drawCutout } from "./figure.ts";
import { ITEM_LOOKS } from "./looks.ts";
import { circle, fill, type Pen, stamp, stroke } from "./pen.ts";

export const FINGER: PictureName = "emoji:backhand-index-pointing-up";
const LESSON_SECONDS = 2.2;

/** A bomb's reach, with a ring round each mouse that it would catch. */
export function drawAim(pen: Pen, round: Round, item: ItemId, at: Point): void {
  const { picture, colour } = ITEM_LOOKS[item];
  const reach = circle(at, ITEMS[item].reach);
  fill(pen, reach, `${colour}30`);
  stroke(pen, reach, colour, 0.3, [0.8, 0.7]);
  for (const mouse of miceInReach(round, item, at)) stroke(pen, circle(mouse, 2), colour, 0.3);
  stamp(pen, picture, at, 3);
}

/** For a first game: a finger drags a ghost of the piece that is most needed from the tray to its slot. */
export function drawLesson(pen: Pen, { arena, mice }: Round, cutouts: Cutout[], homes: Point[], beat: number): void {
  const onRoute = (slot: number): boolean => mice[0].route.some((cell) => arena.slotAt[cell] === slot);
  const piece = lowest(arena.slots.keys(), (slot) => onRoute(slot) ? 0 : 1)!;
  const share = Math.min(1, beat % LESSON_SECONDS / LESSON_SECONDS * 1.4);
  const at = between(homes[piece], arena.slots[piece].centre, share * share * (3 - 2 * share));
  pen.globalAlpha = 0.55 * Math.min(1, share * 4);
  drawCutout(pen, cutouts[piece], at, 0.6 + 0.4 * share);
  pen.globalAlpha = 1;
  stamp(pen, FINGER, { x: at.x + 0.6, y: at.y + 2 }, 4.5);
}
