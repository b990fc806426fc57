import type { Mouse } from "../creatures/mouse.ts";
import type { Instinct } from "./behaviour.ts";
import { flee } from "./flee.ts";
import { millAbout } from "./mill_about.ts";
import { skirtHunters } from "./skirt_hunters.ts";
import { smart } from "./smart.ts";
import { sniff } from "./sniff.ts";
import { stupid } from "./stupid.ts";

type MakeInstinct = (mouse: Mouse) => Instinct;

/** The ways of heading for the cheese, when nothing more pressing applies. */
export const MINDS = { smart, stupid } satisfies Record<string, MakeInstinct>;

export type MindId = keyof typeof MINDS;

/** Most pressing first. At each step a mouse follows the first that applies. */
const INSTINCTS: MakeInstinct[] = [flee, millAbout, sniff, skirtHunters];

export function instinctsOf(mouse: Mouse): Instinct[] {
  return [...INSTINCTS, MINDS[mouse.plan.mind]].map((make) => make(mouse));
}
