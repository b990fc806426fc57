import assert from "node:assert/strict";
import { chooseVoice } from "../../../components/platform/voice.ts";

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, default: false, ...more });
const asDefault = (voice) => ({ ...voice, default: true });

const ANNA = voice("Anna", "de-DE");
const DANIEL = voice("Daniel", "en-GB");
const KAREN = voice("Karen", "en-AU");
const SAMANTHA = voice("Samantha", "en-US");
const BUBBLES = voice("Bulles", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" });
const GRANDMA = voice("Grandma (German (Germany))", "de-DE");
const REMOTE = voice("Google Deutsch", "de-DE", { localService: false });

// What is tested, the voices, the page's language, the browser's languages, and the voice to choose.
const CASES = [
  ["no voices are listed", [], "en", ["en-GB"], undefined],
  ["a remote voice is never used", [asDefault(REMOTE), DANIEL], "de", ["de-DE"], undefined],
  ["another language's default is passed over", [asDefault(DANIEL), ANNA], "de", ["en-GB"], "Anna"],
  ["a tag that only begins alike is another language", [voice("Frisian", "frr-DE")], "fr", ["fr"], undefined],
  ["the one default wins over the region", [DANIEL, asDefault(KAREN)], "en", ["en-GB"], "Karen"],
  ["Safari's many defaults mean nothing", [KAREN, DANIEL].map(asDefault), "en", ["en-GB"], "Daniel"],
  ["two defaults mean nothing", [asDefault(KAREN), asDefault(ANNA), DANIEL], "en", ["en-GB"], "Daniel"],
  ["Android's tags are read", [voice("Spain", "es_ES"), voice("Mexico", "es_MX")], "es", ["es-MX"], "Mexico"],
  ["the browser's regions are tried in order", [SAMANTHA, KAREN], "en", ["tr", "en-NZ", "en-AU"], "Karen"],
  ["the language's usual region comes next", [voice("Canada", "fr-CA"), voice("France", "fr-FR")], "fr", [], "France"],
  ["any region will do", [KAREN], "en", ["en-US"], "Karen"],
  ["a novelty voice is known under a translated name", [BUBBLES, KAREN], "en", ["en-US"], "Karen"],
  ["a robot voice is passed over", [GRANDMA, ANNA].map(asDefault), "de", ["de-DE"], "Anna"],
  ["a robot voice is better than none", [GRANDMA], "de", ["de-DE"], GRANDMA.name],
];

for (const [title, voices, language, preferred, name] of CASES) {
  Deno.test(`choosing a voice: ${title}`, () => assert.equal(chooseVoice(voices, language, preferred)?.name, name));
}
