import type { CheeseTheme } from "../../../lib/cheese/level.ts";
import { audio, playTones, type Tone } from "../../platform/sound.ts";

/** Notes are written as pitch and length in beats: "C5" is one beat, "Bb4:0.5" half of one, and "-:2" a rest. */
interface Tune {
  id: "vogelhochzeit" | "odeToJoy" | "surprise" | "minuet" | "nachtmusik" | "mountainKing";
  beatsAMinute: number;
  melody: string;
  bass: string;
}

const vogelhochzeit: Tune = {
  id: "vogelhochzeit",
  beatsAMinute: 232,
  melody: `A4 | C5 A4 C5 A4 | Bb4 G4 Bb4 G4 | A4 F4 C5 A4 | G4 C5 C5 C5:0.5 A4:0.5 |
    F4 F4 F4 C5:0.5 A4:0.5 | G4 G4 G4 C5:0.5 Bb4:0.5 | A4 F4 G4 E4 | F4:3`,
  bass: "- | F3:2 C3:2 | E3:2 C3:2 | F3:2 A3:2 | C3:2 E3:2 | F3:2 C3:2 | E3:2 C3:2 | F3:2 C3:2 | F3:3",
};

const odeToJoy: Tune = {
  id: "odeToJoy",
  beatsAMinute: 144,
  melody: `E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | E5:1.5 D5:0.5 D5:2 |
    E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | D5:1.5 C5:0.5 C5:2 |
    D5 D5 E5 C5 | D5 E5:0.5 F5:0.5 E5 C5 | D5 E5:0.5 F5:0.5 E5 D5 | C5 D5 G4:2 |
    E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | D5:1.5 C5:0.5 C5:2`,
  bass: `C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 G3:2 | C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 C3:2 |
    G3:2 C3:2 | G3:2 C3:2 | G3:2 G#3:2 | A3 D3 G3:2 | C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 C3:2`,
};

const surprise: Tune = {
  id: "surprise",
  beatsAMinute: 176,
  melody: `C5 C5 E5 E5 | G5 G5 E5:2 | F5 F5 D5 D5 | B4 B4 G4:2 | C5 C5 E5 E5 | G5 G5 E5:2 | C6 C6 F#5 F#5 | G5:2 G4 -`,
  bass: "C3:2 G3:2 | C3:2 G3:2 | G3:2 D3:2 | G3:2 B3:2 | C3:2 G3:2 | C3:2 G3:2 | A3:2 D3:2 | G3:4",
};

const minuet: Tune = {
  id: "minuet",
  beatsAMinute: 276,
  melody: `D5:2 G4 A4 B4 C5 | D5:2 G4:2 G4:2 | E5:2 C5 D5 E5 F#5 | G5:2 G4:2 G4:2 |
    C5:2 D5 C5 B4 A4 | B4:2 C5 B4 A4 G4 | F#4:2 G4 A4 B4 G4 | A4:6 |
    D5:2 G4 A4 B4 C5 | D5:2 G4:2 G4:2 | E5:2 C5 D5 E5 F#5 | G5:2 G4:2 G4:2 |
    C5:2 D5 C5 B4 A4 | B4:2 C5 B4 A4 G4 | A4:2 B4 A4 G4 F#4 | G4:6`,
  bass: `G3:4 A3:2 | B3:6 | C4:6 | B3:6 | A3:6 | G3:6 | D4:2 B3:2 G3:2 | D4:2 D3:4 |
    B3:4 A3:2 | G3:2 B3:2 G3:2 | C4:6 | B3:6 | A3:4 F#3:2 | G3:4 B3:2 | C4:2 D4:2 D3:2 | G3:6`,
};

const nachtmusik: Tune = {
  id: "nachtmusik",
  beatsAMinute: 264,
  melody: `G5:2 - D5 G5:2 - D5 | G5 D5 G5 B5 D6:2 -:2 | C6:2 - A5 C6:2 - A5 | C6 A5 F#5 A5 D5:2 -:2 |
    G5 - G5:3 B5 A5 G5 | G5 F#5 F#5:3 A5 C6 F#5 | A5 G5 G5:3 B5 A5 G5 | G5 F#5 F#5:3 A5 C6 F#5 |
    G5 G5 G5:0.5 F#5:0.5 E5:0.5 F#5:0.5 G5 G5 B5:0.5 A5:0.5 G5:0.5 A5:0.5 |
    B5 B5 D6:0.5 C6:0.5 B5:0.5 C6:0.5 D6:2 -:2`,
  bass: `G3:2 - D3 G3:2 - D3 | G3 D3 G3 B3 D4:2 -:2 | C4:2 - A3 C4:2 - A3 | C4 A3 F#3 A3 D3:2 -:2 |
    G3:2 G3:2 G3:2 G3:2 | A3:2 D3:2 A3:2 D3:2 | G3:2 G3:2 G3:2 G3:2 | A3:2 D3:2 A3:2 D3:2 |
    G3:2 A3:2 B3:2 F#3:2 | G3:2 A3:2 B3:2 -:2`,
};

const mountainKing: Tune = {
  id: "mountainKing",
  beatsAMinute: 276,
  melody: `B4 C#5 D5 E5 F#5 D5 F#5:2 | F5 C#5 F5:2 E5 C5 E5:2 | B4 C#5 D5 E5 F#5 D5 F#5 B5 | A5 F#5 D5 F#5 A5:4 |
    F#5 G#5 A#5 B5 C#6 A#5 C#6:2 | D6 A#5 D6:2 C#6 A#5 C#6:2 | F#5 G#5 A#5 B5 C#6 A#5 C#6:2 | D6 A#5 D6:2 C#6:4`,
  bass: `B2:2 F#3:2 B2:2 F#3:2 | B2:2 F#3:2 B2:2 F#3:2 | B2:2 F#3:2 B2:2 F#3:2 | D3:2 A3:2 D3:2 A3:2 |
    F#3:2 C#4:2 F#3:2 C#4:2 | D3:2 A#3:2 F#3:2 C#4:2 | F#3:2 C#4:2 F#3:2 C#4:2 | D3:2 A#3:2 F#3:2 C#4:2`,
};

export const TUNES: Record<CheeseTheme, Tune> = {
  picnic: vogelhochzeit,
  garden: minuet,
  playroom: surprise,
  seaside: odeToJoy,
  bakery: nachtmusik,
  castle: mountainKing,
};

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
