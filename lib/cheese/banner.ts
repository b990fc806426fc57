export const ADSENSE_SCRIPT = "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js";

export interface AdSenseBanner {
  kind: "adsense";
  /** Such as pub-1234567890123456. */
  publisher: string;
  slot: string;
}

export interface OwnBanner {
  kind: "own";
  text?: string;
  image?: string;
  link?: string;
}

/** What the top of the welcome screen shows. */
export type Banner = { kind: "games" } | OwnBanner | AdSenseBanner;
