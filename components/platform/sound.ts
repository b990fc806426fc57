import type { Signal } from "@preact/signals";
import { MUTED_FORMAT } from "../../lib/saves.ts";
import { persistedSignal } from "./storage.ts";

export const muted: Signal<boolean> = persistedSignal(MUTED_FORMAT, false);

export interface Tone {
  hertz: number;
  /** Slides to this pitch. */
  toHertz?: number;
  /** Seconds from now. */
  at?: number;
  seconds: number;
  wave?: OscillatorType;
  volume?: number;
}

let context: AudioContext | undefined;
let gestured = false;

/** The page's one audio context. Undefined while muted, and before the gesture that browsers ask for. */
export function audio(): AudioContext | undefined {
  if (muted.peek() || !gestured || typeof AudioContext === "undefined") return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

if (typeof document !== "undefined") {
  // iOS resumes audio only inside a gesture, and suspends it again when the tab is left.
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      gestured = true;
      audio();
    }, { capture: true });
  }
  muted.subscribe((silent) => silent ? context?.suspend() : audio());
}

export function playTones(tones: readonly Tone[]): void {
  const output = audio();
  if (!output) return;
  for (const { hertz, toHertz, at = 0, seconds, wave = "triangle", volume = 0.15 } of tones) {
    const start = output.currentTime + at;
    const oscillator = new OscillatorNode(output, { type: wave, frequency: hertz });
    const envelope = new GainNode(output, { gain: 0 });
    oscillator.frequency.setValueAtTime(hertz, start);
    if (toHertz) oscillator.frequency.exponentialRampToValueAtTime(toHertz, start + seconds);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    oscillator.connect(envelope).connect(output.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }
}

export function playFanfare(): void {
  const notes = [523, 659, 784, 1047, 784, 1047];
  playTones(
    notes.map((hertz, index) => ({ hertz, at: index * 0.13, seconds: index === notes.length - 1 ? 0.8 : 0.2 })),
  );
}
