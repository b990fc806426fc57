/** The language that the server would now give this browser's pages. */
export async function chosenLanguage(): Promise<string | null> {
  return (await fetch("/offline", { method: "HEAD" })).headers.get("Content-Language");
}

/** The event that a page gets just before it is reloaded in another language. */
export const LANGUAGE_CHOSEN = "languagechosen";
