// Runs on every page. Over plain HTTP there are no service workers, and the site simply needs its network.

const ownAddress = (document.currentScript as HTMLScriptElement).src;

/** This script's address names the page's release, so the newest cache has it unless the page is older. */
async function offerIfOutdated(): Promise<void> {
  const cacheName = (await caches.keys()).at(-1);
  const isCurrent = await caches.match(ownAddress, { cacheName, ignoreVary: true });
  document.documentElement.toggleAttribute("data-outdated", !isCurrent);
}

function answerOffer({ target }: Event): void {
  const answer = (target as Element).closest("[data-update]")?.getAttribute("data-update");
  if (answer === "now") location.reload();
  if (answer === "later") document.documentElement.removeAttribute("data-outdated");
}

async function register(): Promise<void> {
  navigator.serviceWorker.addEventListener("controllerchange", offerIfOutdated);
  addEventListener("click", answerOffer);
  // A new address installs it afresh, so the kept pages follow a change of language.
  const registration = await navigator.serviceWorker.register(`/sw.js?${document.documentElement.lang}`);
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

const RETRY_MS = 2000;

/** "No connection" stands in for a table or a room, where the others are waiting. */
async function reloadOnceConnected(): Promise<void> {
  const page = await fetch(location.href, { signal: AbortSignal.timeout(5 * RETRY_MS) }).catch(() => null);
  if (page && page.status <= 500) location.reload();
  else setTimeout(reloadOnceConnected, RETRY_MS);
}

if (document.querySelector("[data-awaits-network]") && location.pathname !== "/offline") {
  setTimeout(reloadOnceConnected, RETRY_MS);
}

// A browser may refuse, as in a private window, and the games are none the worse.
if ("serviceWorker" in navigator) addEventListener("load", () => register().catch(() => {}));

export {};
