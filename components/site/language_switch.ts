// Runs on every page. The switch closes as a menu does, and choosing reloads the page where it stands in the history.

const openSwitch = (): HTMLDetailsElement | null => document.querySelector("[data-language-switch][open]");

addEventListener("pointerdown", ({ target }) => {
  if (!openSwitch()?.contains(target as Node)) openSwitch()?.removeAttribute("open");
}, true);

addEventListener("keydown", (event) => {
  const details = openSwitch();
  if (!details) return;
  // The game behind it must not take these keys.
  event.stopPropagation();
  if (event.key !== "Escape" && details.contains(event.target as Node)) return;
  details.open = false;
  if (event.key === "Escape") details.querySelector("summary")!.focus();
}, true);

addEventListener("submit", async (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.closest("[data-language-switch]")) return;
  event.preventDefault();
  const body = new URLSearchParams({ language: (event.submitter as HTMLButtonElement).value });
  const response = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (response?.type !== "opaqueredirect") form.querySelector("[role=alert]")!.removeAttribute("hidden");
  // A page without an island may be the answer to a form, which a reload would send again.
  else if (!globalThis.pageMessages && !location.hash) location.replace(location.href);
  else location.reload();
});

export {};
