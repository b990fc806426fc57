const RELOADED_AT = "rainy-day:reloaded-at";
const ONCE_IN_MS = 30_000;

/**
 * Script addresses change with each release, so a page left open may ask for one that has gone. Games save as they go,
 * so a reload puts that right.
 */
async function reloadIfOnline(): Promise<void> {
  try {
    const { ok } = await fetch("/healthz");
    if (!ok || Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < ONCE_IN_MS) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  } catch {
    // Offline a reload would not help, and without storage it would lose the game.
  }
}

/** For code that is large and rarely used: `await lazily(import("./pdf.ts"))`. */
export async function lazily<Module>(module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (error) {
    await reloadIfOnline();
    throw error;
  }
}
