import type { ItemId } from "../../../lib/cheese/level.ts";
import { piecesInTray } from "../../../lib/cheese/moves.ts";
import { Music } from "../../platform/music.ts";
import { audio, playFanfare, playTones, type Tone } from "../../platform/sound.ts";
import { random } from "../../platform/world.ts";
import type { LiveEvent, LiveGame } from "../play/live_game.ts";
import { soundSettings } from "../saves.ts";
import { TUNES } from "./tunes.ts";

/** The two resonances of the mouth that make each vowel, in hertz, as a small child has them. */
const FORMANTS = { a: [1030, 1500], e: [690, 2600], i: [370, 3200], o: [600, 1050], u: [430, 1170] };

type Syllable = [vowel: keyof typeof FORMANTS, fromHertz: number, toHertz: number, seconds: number];

const PHRASES = {
  /** "Buudan gidiyoo": a toddler's Turkish for "it goes this way". */
  thisWay: [
    ["u", 430, 520, 0.22],
    ["a", 520, 470, 0.16],
    ["i", 480, 500, 0.09],
    ["i", 560, 600, 0.1],
    ["o", 640, 400, 0.38],
  ],
  uhOh: [["a", 620, 640, 0.14], ["o", 480, 420, 0.32]],
  aww: [["a", 560, 480, 0.16], ["o", 480, 300, 0.45]],
  yumYum: [["i", 480, 520, 0.05], ["a", 560, 620, 0.18], ["i", 460, 480, 0.05], ["a", 520, 380, 0.3]],
  miaow: [["i", 480, 620, 0.1], ["a", 640, 600, 0.2], ["u", 560, 380, 0.22]],
} satisfies Record<string, Syllable[]>;

const VOLUME = 0.5;
const CONSONANT_SECONDS = 0.03;
let busyUntil = 0;

/**
 * A cartoon voice: a buzz shaped by two moving filters. The browser's own speech is not used, since it may need a
 * network or have no voice at all. Nothing is said while an earlier phrase lasts.
 */
function say(phrase: readonly Syllable[]): void {
  const output = audio();
  if (!output || output.currentTime < busyUntil) return;
  const buzz = new OscillatorNode(output, { type: "sawtooth" });
  const gain = new GainNode(output, { gain: 0 });
  const filters = FORMANTS[phrase[0][0]].map((frequency) =>
    new BiquadFilterNode(output, { type: "bandpass", Q: 5, frequency })
  );
  for (const filter of filters) buzz.connect(filter).connect(gain);
  gain.connect(output.destination);

  let time = output.currentTime + 0.1;
  buzz.start(time);
  for (const [vowel, fromHertz, toHertz, seconds] of phrase) {
    buzz.frequency.setValueAtTime(fromHertz, time).linearRampToValueAtTime(toHertz, time + seconds);
    filters.forEach((filter, index) => filter.frequency.setTargetAtTime(FORMANTS[vowel][index], time, 0.02));
    gain.gain.setTargetAtTime(VOLUME, time, 0.012).setTargetAtTime(0, time + seconds, 0.01);
    time += seconds + CONSONANT_SECONDS;
  }
  buzz.stop(time + 0.1);
  busyUntil = time;
}

/** In cells of walking. */
const OUT_OF_EARSHOT = 28;

/** The nearer the leading mouse is to the cheese, the louder, higher and more often it squeaks. */
export function squeakAt(distance: number): { tones: Tone[]; secondsToNext: number } {
  const excitement = Math.max(0, 1 - distance / OUT_OF_EARSHOT);
  const hertz = 1900 + 1100 * excitement;
  const chirp: Tone = {
    hertz,
    toHertz: hertz * 1.35,
    seconds: 0.07,
    wave: "sine",
    volume: 0.012 + 0.1 * excitement ** 2,
  };
  return { tones: [chirp, { ...chirp, at: 0.09 }], secondsToNext: 2 - 1.8 * excitement };
}

const THUD: Tone = { hertz: 190, toHertz: 60, seconds: 0.16, wave: "sine", volume: 0.4 };
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

const BLASTS: Record<ItemId, Tone[]> = {
  flash: [0, 0.06, 0.13, 0.17, 0.26].map((at) => ({
    hertz: 1400,
    toHertz: 180,
    at,
    seconds: 0.07,
    wave: "square",
    volume: 0.07,
  })),
  blind: [{ hertz: 700, toHertz: 4200, seconds: 0.45, wave: "sine" }],
  stun: [
    { ...THUD, seconds: 0.5 },
    ...[0.15, 0.3, 0.45].map((at) => ({ hertz: 1500, toHertz: 1100, at, seconds: 0.14 })),
  ],
};

const JINGLES: Partial<Record<LiveEvent["kind"], Tone[]>> = {
  count: [{ hertz: 523, seconds: 0.18 }],
  go: [{ hertz: 1047, seconds: 0.4 }],
  lifted: [{ hertz: 420, toHertz: 640, seconds: 0.07, volume: 0.1 }],
  returned: [{ hertz: 420, toHertz: 240, seconds: 0.14, volume: 0.1 }],
  refused: [0, 0.13].map((at) => ({ hertz: 150, at, seconds: 0.11, wave: "square", volume: 0.07 })),
  smelled: [{ hertz: 1300, toHertz: 2100, seconds: 0.12, wave: "sine", volume: 0.05 }],
  lost: [392, 370, 349, 330].map((hertz, index) => ({
    hertz,
    at: 0.7 + index * 0.22,
    seconds: index < 3 ? 0.25 : 0.8,
  })),
};

/** Everything that is heard during one game. */
export class Soundtrack {
  #music: Music;
  #secondsToSqueak = 0;

  constructor(private readonly game: LiveGame) {
    this.#music = new Music(TUNES[game.round.level.theme]);
  }

  hear(event: LiveEvent): void {
    if (!soundSettings.peek().effects) return;
    playTones(JINGLES[event.kind] ?? []);
    switch (event.kind) {
      case "snapped":
        return this.#snap();
      case "fenced":
        return playTones([THUD]);
      case "blast":
        return playTones(BLASTS[event.item]);
      case "rerouted":
        return say(random() < 0.7 ? PHRASES.thisWay : PHRASES.uhOh);
      case "shut-out":
        return say(PHRASES.aww);
      case "caught":
        return say(PHRASES.miaow);
      case "lost":
        return say(PHRASES.yumYum);
      case "won":
        return playFanfare();
    }
  }

  advance(seconds: number): void {
    const { round: { mice, toCheese }, phase } = this.game;
    const { music, effects } = soundSettings.peek();
    if (phase.peek() !== "playing") return;
    if (music) this.#music.keepPlaying();
    // Squeaks would nag someone who is thinking.
    if (!effects || this.game.round.level.stride || (this.#secondsToSqueak -= seconds) > 0) return;
    const { tones, secondsToNext } = squeakAt(
      Math.min(...mice.map((mouse) => mouse.isOut ? toCheese[mouse.cell] : Infinity)),
    );
    playTones(tones);
    this.#secondsToSqueak = secondsToNext;
  }

  /** Each piece rings a step higher than the last. */
  #snap(): void {
    const { round } = this.game;
    const placed = round.filledBy.length - piecesInTray(round).length;
    const hertz = 523 * 2 ** (MAJOR_SCALE[(placed - 1) % MAJOR_SCALE.length] / 12);
    playTones([THUD, { hertz, at: 0.03, seconds: 0.35, wave: "sine", volume: 0.18 }]);
  }
}
