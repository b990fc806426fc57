interface LanguageDetails {
  /** As its own speakers write it. */
  name: string;
  /** For `Intl`. */
  locale: string;
  /** It has letters beyond Latin-1, which the usual heading font lacks. */
  extendedLatin?: boolean;
  rightToLeft?: boolean;
}

const DETAILS = {
  en: { name: "English", locale: "en-GB" },
  es: { name: "Español", locale: "es" },
  fr: { name: "Français", locale: "fr" },
  de: { name: "Deutsch", locale: "de" },
  tr: { name: "Türkçe", locale: "tr", extendedLatin: true },
  // Western digits, so that codes and boards agree for everyone in a room.
  ar: { name: "العربية", locale: "ar-u-nu-latn", rightToLeft: true },
};

/** Also the name of its file in each `locales/` folder. */
export type Language = keyof typeof DETAILS;

export const LANGUAGES: Record<Language, LanguageDetails> = DETAILS;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

export function isLanguage(tag: unknown): tag is Language {
  return typeof tag === "string" && Object.hasOwn(LANGUAGES, tag);
}
