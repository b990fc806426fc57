// All that the projector plays. Only the host's device does, since one is enough for a classroom.
import { useEffect, useState } from "preact/hooks";
import { Music, type Tune } from "../../platform/music.ts";
import type { Tone } from "../../platform/sound.ts";

/** From Rossini's overture to William Tell. */
export const GALOP: Tune = {
  beatsAMinute: 520,
  melody: `G4:2 G4 G4 G4:2 G4 G4 | C5:2 D5:2 E5:2 G4 G4 | G4:2 G4 G4 C5:2 E5 E5 | D5:2 B4:2 G4:2 G4 G4 |
    G4:2 G4 G4 G4:2 G4 G4 | C5:2 D5:2 E5:2 C5 E5 | G5:5 F5 E5 D5 | C5:2 E5:2 C5:2 E5 E5 |
    E5:2 E5 E5 E5:2 E5 E5 | E5:2 A5:2 E5:2 A5:2 | E5:2 A5:2 E5:2 D5:2 | C5:2 B4:2 A4:2 E5 E5 |
    E5:2 E5 E5 E5:2 E5 E5 | E5:2 A5:2 E5:2 A5:2 | E5:2 A5:2 G5:2 F#5:2 | G5:6 G4 G4`,
  bass: `C3:4 G3:4 | C3:4 G3:4 | C3:4 E3:4 | G3:4 D3:4 | C3:4 G3:4 | C3:4 E3:4 | G3:4 B3:4 | C4:4 C3:4 |
    A3:4 E3:4 | A3:4 E3:4 | A3:4 E3:4 | E3:4 A3:4 | A3:4 E3:4 | A3:4 E3:4 | C3:4 D3:4 | G3:8`,
};

const MUSIC_TICK_MS = 80;

export function useRaceMusic(isOn: boolean): void {
  const [music] = useState(() => new Music(GALOP));
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(() => music.keepPlaying(), MUSIC_TICK_MS);
    return () => clearInterval(timer);
  }, [isOn]);
}

export const COUNTDOWN_PIP: Tone[] = [{ hertz: 523, seconds: 0.15 }];
export const STARTING_HORN: Tone[] = [1047, 1319].map((hertz) => ({ hertz, seconds: 0.6 }));
export const OVERTAKING_WHISTLE: Tone[] = [{ hertz: 600, toHertz: 1500, seconds: 0.25, wave: "sine", volume: 0.08 }];
export const ARRIVAL_CHIME: Tone[] = [784, 1047, 1568].map((hertz, at) => ({ hertz, at: at * 0.07, seconds: 0.3 }));

const DRUM_BEAT_SECONDS = 0.06;

/** It swells to its end. */
export function drumRoll(seconds: number): Tone[] {
  const beats = Math.floor(seconds / DRUM_BEAT_SECONDS);
  return Array.from({ length: beats }, (_, beat) => (
    { hertz: 190, toHertz: 90, at: beat * DRUM_BEAT_SECONDS, seconds: 0.09, volume: 0.04 + 0.16 * beat / beats }
  ));
}
