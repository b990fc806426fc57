import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { LANGUAGES } from "../../lib/messages/languages.ts";
import { pageLanguage, t } from "../platform/messages.ts";
import { Icon } from "./Picture.tsx";

export function isLanguageSwitchOpen(): boolean {
  return document.querySelector("[data-language-switch][open]") !== null;
}

/** A plain form, since some pages have no island and one has no script. `site/language_switch.ts` improves on it. */
export function LanguageSwitch({ class: classes = "" }: { class?: string }): JSX.Element {
  // It may have been opened before its island started, and the island's first render would close it.
  const open = IS_BROWSER && isLanguageSwitchOpen();
  return (
    <details data-language-switch open={open} class={`relative shrink-0 print:hidden ${classes}`}>
      <summary class="button button-quiet px-0 [&::-webkit-details-marker]:hidden" title={t("ui.language")}>
        <Icon name="lucide:languages" />
        <span class="sr-only">{t("ui.language")}</span>
      </summary>
      <form method="post" action="/language" class="menu absolute top-full inset-e-0 inset-s-auto w-48">
        {Object.entries(LANGUAGES).map(([language, { name }]) => (
          <button
            key={language}
            type="submit"
            name="language"
            value={language}
            lang={language}
            class="menu-item"
            aria-current={language === pageLanguage() || undefined}
          >
            <Icon
              name={language === pageLanguage() ? "lucide:circle-dot" : "lucide:circle"}
              class="size-5 text-accent-ink"
            />
            {name}
          </button>
        ))}
        <p role="alert" hidden class="px-3 py-1 text-sm font-bold text-bad">{t("ui.languageNeedsConnection")}</p>
      </form>
    </details>
  );
}
