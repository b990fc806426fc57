// Runs on every page. The switch closes as a menu does, and choosing reloads the page where it stands in the history.
import { chosenLanguage, LANGUAGE_CHOSEN } from "../platform/chosen_language.ts";

const openSwitch = (): HTMLDetailsElement | null => document.querySelector("[data-language-switch][open]");

function closeIfOutside({ target }: Event): void {
  if (!openSwitch()?.contains(target as Node)) openSwitch()?.removeAttribute("open");
}

addEventListener("pointerdown", closeIfOutside, true);
addEventListener("focusin", closeIfOutside);

addEventListener("keydown", (event) => {
  const details = openSwitch();
  if (!details) return;
  // The game behind it must not take these keys.
  event.stopPropagation();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [...details.querySelectorAll<HTMLElement>("summary, button")];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)!.focus();
  } else if (event.key === "Escape") {
    details.open = false;
    stops[0].focus();
  }
}, true);

function reloadInChosenLanguage(): void {
  dispatchEvent(new Event(LANGUAGE_CHOSEN));
  location.reload();
}

addEventListener("submit", async (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.closest("[data-language-switch]")) return;
  event.preventDefault();
  const body = new URLSearchParams({ language: (event.submitter as HTMLButtonElement).value });
  const response = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (response?.type !== "opaqueredirect") form.querySelector("[role=alert]")!.removeAttribute("hidden");
  // A page without an island may be the answer to a form, which a reload would send again.
  else if (!globalThis.pageMessages && !location.hash) location.replace(location.href);
  else reloadInChosenLanguage();
});

// Back shows a page as the browser kept it, from before another language was chosen.
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted) return;
  const chosen = await chosenLanguage().catch(() => null);
  if (chosen && chosen !== document.documentElement.lang) reloadInChosenLanguage();
});
