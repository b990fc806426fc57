import type { CheeseTheme } from "../../../lib/cheese/level.ts";
import type { Tune } from "../../platform/music.ts";

interface NamedTune extends Tune {
  id: "vogelhochzeit" | "odeToJoy" | "surprise" | "minuet" | "nachtmusik" | "mountainKing";
}

const vogelhochzeit: NamedTune = {
  id: "vogelhochzeit",
  beatsAMinute: 232,
  melody: `A4 | C5 A4 C5 A4 | Bb4 G4 Bb4 G4 | A4 F4 C5 A4 | G4 C5 C5 C5:0.5 A4:0.5 |
    F4 F4 F4 C5:0.5 A4:0.5 | G4 G4 G4 C5:0.5 Bb4:0.5 | A4 F4 G4 E4 | F4:3`,
  bass: "- | F3:2 C3:2 | E3:2 C3:2 | F3:2 A3:2 | C3:2 E3:2 | F3:2 C3:2 | E3:2 C3:2 | F3:2 C3:2 | F3:3",
};

const odeToJoy: NamedTune = {
  id: "odeToJoy",
  beatsAMinute: 144,
  melody: `E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | E5:1.5 D5:0.5 D5:2 |
    E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | D5:1.5 C5:0.5 C5:2 |
    D5 D5 E5 C5 | D5 E5:0.5 F5:0.5 E5 C5 | D5 E5:0.5 F5:0.5 E5 D5 | C5 D5 G4:2 |
    E5 E5 F5 G5 | G5 F5 E5 D5 | C5 C5 D5 E5 | D5:1.5 C5:0.5 C5:2`,
  bass: `C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 G3:2 | C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 C3:2 |
    G3:2 C3:2 | G3:2 C3:2 | G3:2 G#3:2 | A3 D3 G3:2 | C3:2 G3:2 | G3:2 B3:2 | C3:2 E3:2 | G3:2 C3:2`,
};

const surprise: NamedTune = {
  id: "surprise",
  beatsAMinute: 176,
  melody: `C5 C5 E5 E5 | G5 G5 E5:2 | F5 F5 D5 D5 | B4 B4 G4:2 | C5 C5 E5 E5 | G5 G5 E5:2 | C6 C6 F#5 F#5 | G5:2 G4 -`,
  bass: "C3:2 G3:2 | C3:2 G3:2 | G3:2 D3:2 | G3:2 B3:2 | C3:2 G3:2 | C3:2 G3:2 | A3:2 D3:2 | G3:4",
};

const minuet: NamedTune = {
  id: "minuet",
  beatsAMinute: 276,
  melody: `D5:2 G4 A4 B4 C5 | D5:2 G4:2 G4:2 | E5:2 C5 D5 E5 F#5 | G5:2 G4:2 G4:2 |
    C5:2 D5 C5 B4 A4 | B4:2 C5 B4 A4 G4 | F#4:2 G4 A4 B4 G4 | A4:6 |
    D5:2 G4 A4 B4 C5 | D5:2 G4:2 G4:2 | E5:2 C5 D5 E5 F#5 | G5:2 G4:2 G4:2 |
    C5:2 D5 C5 B4 A4 | B4:2 C5 B4 A4 G4 | A4:2 B4 A4 G4 F#4 | G4:6`,
  bass: `G3:4 A3:2 | B3:6 | C4:6 | B3:6 | A3:6 | G3:6 | D4:2 B3:2 G3:2 | D4:2 D3:4 |
    B3:4 A3:2 | G3:2 B3:2 G3:2 | C4:6 | B3:6 | A3:4 F#3:2 | G3:4 B3:2 | C4:2 D4:2 D3:2 | G3:6`,
};

const nachtmusik: NamedTune = {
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

const mountainKing: NamedTune = {
  id: "mountainKing",
  beatsAMinute: 276,
  melody: `B4 C#5 D5 E5 F#5 D5 F#5:2 | F5 C#5 F5:2 E5 C5 E5:2 | B4 C#5 D5 E5 F#5 D5 F#5 B5 | A5 F#5 D5 F#5 A5:4 |
    F#5 G#5 A#5 B5 C#6 A#5 C#6:2 | D6 A#5 D6:2 C#6 A#5 C#6:2 | F#5 G#5 A#5 B5 C#6 A#5 C#6:2 | D6 A#5 D6:2 C#6:4`,
  bass: `B2:2 F#3:2 B2:2 F#3:2 | B2:2 F#3:2 B2:2 F#3:2 | B2:2 F#3:2 B2:2 F#3:2 | D3:2 A3:2 D3:2 A3:2 |
    F#3:2 C#4:2 F#3:2 C#4:2 | D3:2 A#3:2 F#3:2 C#4:2 | F#3:2 C#4:2 F#3:2 C#4:2 | D3:2 A#3:2 F#3:2 C#4:2`,
};

export const TUNES: Record<CheeseTheme, NamedTune> = {
  picnic: vogelhochzeit,
  garden: minuet,
  playroom: surprise,
  seaside: odeToJoy,
  bakery: nachtmusik,
  castle: mountainKing,
};
