// The ways in from a page that has no island.
import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Picture } from "../ui/Picture.tsx";

function CodeField(props: { value?: string; autofocus?: boolean; placeholder: string; class: string }): JSX.Element {
  const { class: classes, ...rest } = props;
  return (
    <input
      name="code"
      aria-label={t("site.join.field")}
      class={`field min-w-0 text-center font-display ${classes}`}
      dir="ltr"
      inputMode="numeric"
      autocomplete="off"
      required
      {...rest}
    />
  );
}

/** The home page's row. With `rooms` off, a code can still be a table's. */
export function PlayTogether({ rooms }: { rooms: boolean }): JSX.Element {
  return (
    <div class="mx-auto flex w-full max-w-lg justify-center gap-2 sm:gap-4 short:gap-2">
      {rooms && (
        <form method="post" action="/r" class="flex sm:flex-1">
          <Button
            type="submit"
            icon="lucide:presentation"
            class="flex-1 px-2.5 big:text-lg"
          >
            <span class="text-start leading-none">
              {t("site.classOrParty")}
              <span class="block font-sans text-xs font-bold text-soft">{t("site.home.hostHint")}</span>
            </span>
          </Button>
        </form>
      )}
      <form method="post" action="/join" class="flex max-w-72 min-w-0 flex-1 gap-1.5">
        <CodeField placeholder={t("site.join.code")} class="w-0 flex-1 px-1 big:text-lg" />
        <Button type="submit" class="px-3 big:text-lg">{t("ui.join")}</Button>
      </form>
    </div>
  );
}

export function CodePage({ code, refusal }: { code: string; refusal?: string }): JSX.Element {
  return (
    <form method="post" action="/join" class="card mx-auto mt-[4dvh] flex max-w-sm flex-col gap-3 p-6 short:mt-0">
      <h1 class="flex items-center gap-3 text-3xl">
        <Picture name="emoji:door" class="size-12" />
        {t("site.join.title")}
      </h1>
      <p>{t("site.join.instruction")}</p>
      <CodeField
        value={code}
        autofocus
        placeholder="000 000"
        class="px-1 py-2 text-[1.625rem] placeholder-shown:text-4xl"
      />
      {refusal && <p role="alert" class="font-bold text-bad">{refusal}</p>}
      <Button type="submit" kind="primary" large>{t("ui.join")}</Button>
    </form>
  );
}
