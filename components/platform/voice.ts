/** Apple's joke and robot voices, which it lists among the others and often first. */
const NOVELTY = new RegExp(
  "\\b(eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|" +
    "Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|" +
    "Zarvox)\\b",
);

/** Android writes de-DE as de_DE. */
export function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replaceAll("_", "-");
}

/**
 * The best voice on this device for a language, if it has one. A voice that is not on the device would send the
 * children's names to its maker. `preferred` are the browser's language tags, best first.
 */
export function chooseVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  preferred: readonly string[],
): SpeechSynthesisVoice | undefined {
  const isInLanguage = (tag: string): boolean => tag.split("-")[0].toLowerCase() === language;
  // Safari marks every voice as the default.
  const trustDefault = voices.filter((voice) => voice.default).length === 1;
  const regions = [...preferred.filter(isInLanguage), language].map((tag) => new Intl.Locale(tag).maximize().region);

  // Each wish narrows the choice, unless no voice meets it. Safari translates names, but not their URIs.
  const wishes: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    ({ name, voiceURI }) => !NOVELTY.test(`${name} ${voiceURI}`),
    (voice) => trustDefault && voice.default,
    ...regions.map((region) => (voice: SpeechSynthesisVoice) => tagOf(voice).split("-")[1]?.toUpperCase() === region),
  ];
  let choice = voices.filter((voice) => voice.localService && isInLanguage(tagOf(voice)));
  for (const wish of wishes) if (choice.some(wish)) choice = choice.filter(wish);
  return choice[0];
}
