// Whatever has `data-touch` answers a finger with a movement and a sound. The touch goes on to whatever else wants it.
import { prefersReducedMotion } from "../../platform/motion.ts";
import { playTones, type Tone } from "../../platform/sound.ts";

interface Answer {
  transforms: string[];
  tones(hertz: number): Tone[];
}

const twinkle = (hertz: number, ratios: number[]): Tone[] =>
  ratios.map((ratio, index) => ({ hertz: hertz * ratio, at: index * 0.07, seconds: 0.2, wave: "sine" }));

const ANSWERS = {
  sway: {
    transforms: ["rotate(-16deg) scale(1.15)", "rotate(13deg) scale(1.15)", "rotate(-7deg)", "rotate(3deg)"],
    tones: (hertz) => twinkle(hertz, [1, 1.25, 1.5]),
  },
  squash: {
    transforms: ["scale(1.35, 0.6)", "scale(0.8, 1.45)", "scale(1.15, 0.88)", "scale(0.96, 1.06)"],
    tones: (hertz) => [{ hertz: hertz / 3, toHertz: hertz, seconds: 0.3, wave: "sine", volume: 0.2 }],
  },
  jump: {
    transforms: [
      "scale(1.12, 0.85)",
      "translateY(-35%) rotate(-7deg)",
      "translateY(-35%) rotate(7deg)",
      "scale(1.1, 0.9)",
    ],
    tones: (hertz) => twinkle(hertz, [1, 1.5, 1.25, 2]),
  },
  swell: {
    transforms: ["scale(1.15) rotate(-3deg)", "scale(1.22) rotate(3deg)", "scale(0.96)"],
    tones: (hertz) => twinkle(hertz, [0.5, 0.75, 1, 1.5, 2]),
  },
} satisfies Record<string, Answer>;

export type TouchKind = keyof typeof ANSWERS;

/** A pentatonic scale from left to right, so that a child can play a tune on the scenery. */
const NOTES = [392, 440, 523, 587, 659, 784, 880];
/** How far outside a small thing a finger may land, in pixels. */
const REACH = 12;

export function touchKindOf(picture: string): TouchKind {
  if (/tree|pine|grove|flower|flag/.test(picture)) return "sway";
  return /cottage|cake|cocoa/.test(picture) ? "jump" : "squash";
}

/** The thing whose middle is nearest, for its size, of those under the finger. */
function touchedBy({ clientX, clientY, currentTarget }: PointerEvent): SVGElement | undefined {
  const near = Array.from((currentTarget as Element).querySelectorAll<SVGElement>("[data-touch]"), (thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    const offsets = [
      (clientX - x - width / 2) / (width / 2 + REACH),
      (clientY - y - height / 2) / (height / 2 + REACH),
    ];
    return { thing, offset: width > 0 ? Math.hypot(...offsets) : Infinity };
  });
  return near.filter(({ offset }) => offset <= 1).sort((a, b) => a.offset - b.offset)[0]?.thing;
}

/** Gives the thing that answered. */
export function answerTouch(event: PointerEvent): SVGElement | undefined {
  const thing = touchedBy(event);
  if (!thing) return undefined;
  const { transforms, tones } = ANSWERS[thing.dataset.touch as TouchKind];
  playTones(tones(NOTES[Math.floor(NOTES.length * event.clientX / (innerWidth + 1))]));
  const keyframes = prefersReducedMotion() ? { opacity: [1, 0.45, 1] } : { transform: ["none", ...transforms, "none"] };
  thing.animate(keyframes, { duration: 750, easing: "ease-out" });
  return thing;
}
