import { audio, playTones, type Tone } from "./sound.ts";

/** Notes are written as pitch and length in beats: "C5" is one beat, "Bb4:0.5" half of one, and "-:2" a rest. */
export interface Tune {
  beatsAMinute: number;
  melody: string;
  bass: string;
}

interface Note {
  hertz: number;
  /** In beats from the start. */
  at: number;
  length: number;
}

const SEMITONES_ABOVE_C: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

function hertzOf(pitch: string): number {
  const [, letter, accidental, octave] = pitch.match(/^([A-G])([#b]?)(\d)$/) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a note.`);
  const semitone = SEMITONES_ABOVE_C[letter] + (accidental === "#" ? 1 : accidental === "b" ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - SEMITONES_ABOVE_C.A) / 12);
}

/** Reads one voice of a tune. Bar lines are only for the eye. */
export function readScore(text: string): { notes: Note[]; length: number } {
  const notes: Note[] = [];
  let at = 0;
  for (const word of text.split(/[\s|]+/).filter(Boolean)) {
    const [pitch, length = "1"] = word.split(":");
    if (pitch !== "-") notes.push({ hertz: hertzOf(pitch), at, length: Number(length) });
    at += Number(length);
  }
  return { notes, length: at };
}

/** Notes are handed to the audio clock this far ahead, so that they keep time and yet stop promptly. */
const LOOK_AHEAD_SECONDS = 0.2;

type Instrument = (hertz: number, seconds: number) => Tone[];

const musicBox: Instrument = (hertz, seconds) => [
  { hertz, seconds: seconds + 0.3, wave: "triangle", volume: 0.075 },
  { hertz: hertz * 2, seconds: 0.25, wave: "sine", volume: 0.025 },
];
const pluckedBass: Instrument = (hertz, seconds) => [{ hertz, seconds: seconds + 0.1, wave: "triangle", volume: 0.06 }];

/** Plays a tune round and round for as long as `keepPlaying` is called, and picks up where it left off. */
export class Music {
  #notes: (Note & { instrument: Instrument })[];
  #length: number;
  #beat: number;
  #played = 0;
  /** On the audio clock. */
  #nextAt = 0;

  constructor({ melody, bass, beatsAMinute }: Tune) {
    const [high, low] = [readScore(melody), readScore(bass)];
    this.#notes = [
      ...high.notes.map((note) => ({ ...note, instrument: musicBox })),
      ...low.notes.map((note) => ({ ...note, instrument: pluckedBass })),
    ].sort((a, b) => a.at - b.at);
    this.#length = high.length;
    this.#beat = 60 / beatsAMinute;
  }

  keepPlaying(): void {
    const now = audio()?.currentTime;
    if (now === undefined) return;
    this.#nextAt = Math.max(this.#nextAt, now);
    while (this.#nextAt < now + LOOK_AHEAD_SECONDS) {
      const { hertz, at, length, instrument } = this.#notes[this.#played++ % this.#notes.length];
      playTones(instrument(hertz, length * this.#beat).map((tone) => ({ ...tone, at: this.#nextAt - now })));
      const following = this.#notes[this.#played % this.#notes.length];
      this.#nextAt += (following.at - at + this.#length) % this.#length * this.#beat;
    }
  }
}
