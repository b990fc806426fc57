/** The language that the server would now give this browser's pages. */
export async function chosenLanguage(): Promise<string | null> {
  return (await fetch("/offline", { method: "HEAD" })).headers.get("Content-Language");
}
