import { playTones, type Tone } from "../../platform/sound.ts";
import type { MovementKind } from "../board/movement.ts";

/** A pentatonic scale, so that any run of hops is in tune. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047];

function run(notes: number[], gap: number): Tone[] {
  return notes.map((hertz, index) => ({ hertz, at: index * gap, seconds: gap * 1.6, volume: 0.1 }));
}

export function playFlip(): void {
  playTones([{ hertz: 260, toHertz: 720, seconds: 0.14, wave: "sine" }]);
}

export function playRaindrops(): void {
  playTones(run([1047, 784, 880, 659, 784, 587, 659, 523], 0.17));
}

/** Hops climb the scale, one note for each `count`. */
export function playMovement(kind: MovementKind, count: number): void {
  const tones: Record<MovementKind, Tone[]> = {
    hop: [{ hertz: SCALE[count % SCALE.length], seconds: 0.16, volume: 0.1 }],
    leap: [{ hertz: 300, toHertz: 1200, seconds: 0.6, wave: "sine" }],
    balloon: run([523, 659, 784, 659, 784, 1047, 880, 784, 659, 784], 0.22),
    slide: run(SCALE, 0.09),
    // Two toots, as it sets off.
    train: count > 0 ? [] : [0, 0.3].flatMap((at) => [587, 740].map((hertz) => ({ hertz, at, seconds: 0.28 + at }))),
    wobble: run([330, 294, 330], 0.16),
  };
  playTones(tones[kind]);
}
