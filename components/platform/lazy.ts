const RELOADED_AT = "rainy-day:reloaded-at";
const ONCE_IN_MS = 30_000;
const RETRY_MS = 2000;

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

/** A browser does not ask again for a module that failed to load. Returns the function that stops waiting. */
export function reloadOnceOnline(): () => void {
  const timer = setInterval(reloadIfOnline, RETRY_MS);
  return () => clearInterval(timer);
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

const scripts = new Map<string, Promise<unknown>>();

/** For a plain script that few pages need. It runs once, and one that failed can be asked for again. */
export function loadScript(src: string): Promise<unknown> {
  const load = (): Promise<unknown> =>
    new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }))
    );
  if (!scripts.has(src)) {
    scripts.set(src, lazily(load()));
    scripts.get(src)!.catch(() => scripts.delete(src));
  }
  return scripts.get(src)!;
}
