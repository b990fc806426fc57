// What a screen reader says of a round.
import type { Arena } from "../../../lib/cheese/arena.ts";
import { miceHeadingThrough, piecesInTray, slotsFor } from "../../../lib/cheese/moves.ts";
import type { Round } from "../../../lib/cheese/round.ts";
import { bearing, type Point, TURN } from "../../../lib/geometry.ts";
import { t } from "../../platform/messages.ts";
import type { LiveEvent } from "./live_game.ts";

const SIDES = ["right", "bottomRight", "bottom", "bottomLeft", "left", "topLeft", "top", "topRight"];

/** The `side` that a message selects on. */
export function sideOfCheese({ cheese }: Arena, point: Point): string {
  return SIDES.at(Math.round(bearing(cheese, point) / TURN * SIDES.length))!;
}

export function describePiece(round: Round, piece: number, marksThreats: boolean): string {
  const threatened = marksThreats && miceHeadingThrough(round, piece).length > 0;
  const name = t("cheese.say.piece", {
    number: piece + 1,
    side: sideOfCheese(round.arena, round.arena.slots[piece].centre),
  });
  return threatened ? t("cheese.say.threatened", { piece: name }) : name;
}

/** Where the keyboard has carried a piece. */
export function describeCarrying(round: Round, piece: number, at: Point): string {
  const slot = round.arena.slots.findIndex(({ centre }) => centre === at);
  if (slot < 0) return t("cheese.say.chooseSlot");
  const fit = slotsFor(round, piece).includes(slot) ? t("cheese.say.fits") : t("cheese.say.doesNotFit");
  const route = miceHeadingThrough(round, slot).length > 0 ? t("cheese.say.mouseHeading") : "";
  return [t("cheese.say.slot", { side: sideOfCheese(round.arena, at) }), fit, route].join(" ");
}

export function describeEvent(round: Round, event: LiveEvent): string | undefined {
  switch (event.kind) {
    case "go":
      return t("cheese.say.go");
    case "snapped":
      return t("cheese.say.placed", { left: piecesInTray(round).length });
    case "fenced":
      return t("cheese.say.fenced");
    case "refused":
      return t("cheese.refused.mouseInTheWay");
    case "caught":
      return t("cheese.say.caught");
    case "blast":
      return t(`cheese.item.${event.item}.thrown`);
  }
}
