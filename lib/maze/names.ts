export const MAX_MAZE_NAME_LENGTH = 60;

/** A maze's name for people to read, from a file's name or anything typed. It is `untitled` if nothing is left. */
export function mazeName(fileName: string, untitled: string): string {
  const words = fileName
    .replace(/^.*[\\/]/s, "")
    .replace(/\.(txt|csv|tsv|maze?|num|map|lay|png)$/i, "")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ");
  return [...words.trim()].slice(0, MAX_MAZE_NAME_LENGTH).join("").trim() || untitled;
}

/** A name that was typed is no path, so all of it counts. */
export function typedMazeName(text: string, untitled: string): string {
  return mazeName(text.replace(/[\\/]/g, "-"), untitled);
}

/** A name that every system accepts for a file, ending in `extension`. */
export function mazeFileName(name: string, extension: string = "txt"): string {
  return `${mazeName(name.replace(/[\\/:*?"<>|]/g, "-"), "maze")}.${extension}`;
}
