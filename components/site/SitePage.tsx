import type { ComponentChildren, JSX } from "preact";
import { APP_NAME } from "../../lib/games.ts";
import { t } from "../platform/messages.ts";
import { LinkButton } from "../ui/Button.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { Picture } from "../ui/Picture.tsx";

export function SiteFooter(): JSX.Element {
  return (
    <footer class="flex flex-wrap items-center justify-center gap-x-5 px-4 py-4 text-center text-sm text-soft print:hidden">
      <p data-safari-advice hidden class="mb-2 w-full font-bold text-ink">
        {t("site.footer.safari")}
      </p>
      <p>{t("site.footer.promise")}</p>
      <a class="link inline-flex min-h-11 items-center" href="/backup">{t("backup.title")}</a>
      <a class="link inline-flex min-h-11 items-center" href="/credits">{t("site.credits.title")}</a>
    </footer>
  );
}

/** A page of text or lists, which scrolls. */
export function SitePage({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="mx-auto flex min-h-dvh max-w-5xl flex-col">
      <header class="flex h-13 items-center justify-between px-1.5 print:hidden">
        <a href="/" class="button button-quiet px-2 text-xl font-semibold">
          <Picture name="art:logo" />
          {APP_NAME}
        </a>
        <LanguageSwitch />
      </header>
      <main class="flex-1 px-4 py-3">{children}</main>
      <SiteFooter />
    </div>
  );
}

export function errorTitle(status: number): string {
  if (status === 404 || status === 410) return t("site.error.notFound");
  return status >= 500 ? t("site.error.failed") : t("site.error.refused");
}

export function ErrorPage({ title, sentence }: { title: string; sentence: string }): JSX.Element {
  return (
    <SitePage>
      <div class="card mx-auto mt-[6dvh] flex max-w-md flex-col items-center gap-4 p-8 text-center">
        <Picture name="emoji:cloud-with-rain" class="size-24" />
        <h1 class="text-3xl">{title}</h1>
        <p class="text-lg wrap-anywhere text-soft">{sentence}</p>
        <LinkButton href="/" kind="primary" large>{t("ui.backToGames")}</LinkButton>
      </div>
    </SitePage>
  );
}
