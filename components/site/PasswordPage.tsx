import type { JSX } from "preact";
import { APP_NAME } from "../../lib/games.ts";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageSwitch } from "../ui/LanguageSwitch.tsx";
import { Picture } from "../ui/Picture.tsx";

export function passwordHead(): { title: string; unlisted: true; withoutScript: true } {
  return { title: t("site.password.title"), unlisted: true, withoutScript: true };
}

/** The server never sees a link's #part. A browser keeps it through a redirect if the form's own address had it. */
const KEEP_FRAGMENT = "for(const form of document.forms)form.action+=location.hash";

/** `next` is the address to go on to. */
export function PasswordPage({ next, refusal }: { next: string; refusal?: string }): JSX.Element {
  return (
    <main class="flex min-h-dvh items-center justify-center p-4">
      <LanguageSwitch class="absolute! top-1 inset-e-1.5" />
      <form
        method="post"
        action={`/password?${new URLSearchParams({ next })}`}
        class="card flex w-full max-w-sm flex-col gap-3 p-6 short:gap-2 short:p-4"
      >
        <h1 class="flex items-center gap-3 text-3xl">
          <Picture name="art:logo" class="size-12" />
          {APP_NAME}
        </h1>
        <label for="password">{t("site.password.prompt")}</label>
        <input
          id="password"
          type="password"
          name="password"
          class="field"
          autocomplete="current-password"
          required
          autofocus
        />
        {refusal && <p role="alert" class="font-bold text-bad">{refusal}</p>}
        <Button type="submit" kind="primary" large>{t("site.password.enter")}</Button>
      </form>
      <script>{KEEP_FRAGMENT}</script>
    </main>
  );
}
