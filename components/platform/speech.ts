import { type Signal, signal } from "@preact/signals";
import { withoutIsolates } from "../../lib/messages/translator.ts";
import { pageLanguage } from "./messages.ts";
import { muted } from "./sound.ts";
import { chooseVoice, tagOf } from "./voice.ts";

const canSpeak = "speechSynthesis" in globalThis;
let unlocked = false;

/** Another screen in the room is doing the talking. */
export const silenced: Signal<boolean> = signal(false);

// Chrome lists its voices only some time after it is first asked, and until then we can't pick a local one.
if (canSpeak) speechSynthesis.getVoices();
// A browser may go on with its queue on the next page, which may be in another language.
if (canSpeak) addEventListener("pagehide", stopSpeaking);

/** Nothing here is waited for: some systems have no voice, and some never report that a line has ended. */
export function speak(line: string, pitch = 1): void {
  if (muted.peek() || silenced.peek() || !canSpeak) return;
  const voice = chooseVoice(speechSynthesis.getVoices(), pageLanguage(), navigator.languages);
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(withoutIsolates(line));
  // Android goes by `lang` alone.
  speechSynthesis.speak(Object.assign(utterance, { voice, pitch, lang: tagOf(voice) }));
}

export function stopSpeaking(): void {
  if (canSpeak) speechSynthesis.cancel();
}

/** iOS lets a page speak only once it has spoken during a tap, which may come before its voices are listed. */
export function unlockSpeech(): void {
  if (unlocked || muted.peek() || !canSpeak) return;
  unlocked = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}
