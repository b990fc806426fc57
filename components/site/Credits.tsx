import type { ComponentChildren, JSX } from "preact";
import { APP_VERSION } from "../../lib/games.ts";
import { formatList, rich, t } from "../platform/messages.ts";
import { Picture, type PictureName } from "../ui/Picture.tsx";
import { SitePage } from "./SitePage.tsx";

function Topic(props: { title: string; picture: PictureName; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card space-y-3 p-5">
      <h2 class="flex items-center gap-3 text-2xl">
        <Picture name={props.picture} />
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}

function whomToContact(contact: string | null): ComponentChildren {
  if (!contact) return t("site.credits.noContact");
  const href = /^https?:\/\/\S+$/.test(contact) ? contact : /^\S+@\S+$/.test(contact) ? `mailto:${contact}` : null;
  return rich("site.credits.contact", {
    contact,
    link: (text) => href ? <a class="link wrap-anywhere" href={href}>{text}</a> : <strong>{text}</strong>,
  });
}

export function Credits({ contact }: { contact: string | null }): JSX.Element {
  return (
    <SitePage>
      <h1 class="mb-4 text-4xl">{t("site.credits.title")}</h1>
      <div class="grid gap-4 md:grid-cols-2">
        <Topic title={t("site.credits.games")} picture="emoji:game-die">
          <p>
            {t("site.credits.trademarks")}
          </p>
          <p>{t("site.credits.concept", { author: "Şamil Korkmaz" })}</p>
          <p>{t("site.credits.licence", { version: APP_VERSION })}</p>
          <p>{t("site.credits.translations")}</p>
        </Topic>
        <Topic title={t("site.credits.materials")} picture="emoji:artist-palette">
          <ul class="list-disc space-y-1 ps-5">
            <li>Fluent Emoji, © Microsoft Corporation (MIT)</li>
            <li>Lucide, © Lucide Contributors (ISC)</li>
            <li>
              {t("site.credits.fonts", {
                fonts: ["Fredoka", "Nunito", "Baloo Bhaijaan 2"],
                licence: "SIL Open Font License 1.1",
              })}
            </li>
            <li>{formatList(["Preact", "Valibot", "Tailwind CSS", "icu-minify", "uqr"])} (MIT)</li>
            <li>Blockly, © Google LLC (Apache 2.0)</li>
          </ul>
          <a class="link inline-flex min-h-11 items-center" href="/notices.txt" data-by-hand>
            {t("site.credits.notices")}
          </a>
        </Topic>
        <Topic title={t("site.credits.kept")} picture="emoji:locked">
          <p>{t("site.credits.keptAbout")}</p>
        </Topic>
        <Topic title={t("site.credits.complaints")} picture="emoji:envelope">
          <p>{t("site.credits.hosts")} {whomToContact(contact)}</p>
        </Topic>
      </div>
    </SitePage>
  );
}
