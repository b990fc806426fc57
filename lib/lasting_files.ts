/** Fonts and pictures are named after their contents, so that a release which leaves one alone is not fetched again. */
export const LASTING_FOLDER = "lasting";

/** Where the build put them. Addresses are relative to that folder. */
export interface LastingFiles {
  /** By plain name, such as "nunito-latin.woff2" or "art:monopoly/standard". */
  files: Record<string, string>;
  /** Small pictures share a file. For each such sheet, the names of those on it. */
  sheets: Record<string, string[]>;
}

/** A picture's id on its sheet. */
export function symbolId(name: string): string {
  return name.replace(/[:/]/g, "-");
}
