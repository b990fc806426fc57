import type { Mouse } from "../creatures/mouse.ts";
import { amble } from "./amble.ts";
import type { Instinct } from "./behaviour.ts";

/** Where the cheese must be found by its smell, a mouse wanders until it catches the scent, and again if it loses it. */
export function sniff(mouse: Mouse): Instinct {
  const { round } = mouse;
  const lacksScent = (): boolean => round.scent?.isNoticeableAt(mouse.cell) === false;
  return {
    name: "sniffing",
    applies: lacksScent,
    step() {
      mouse.walk(1, () => amble(mouse));
      if (!lacksScent()) round.events.push({ kind: "smelled", mouse });
    },
  };
}
