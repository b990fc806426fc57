import { asset } from "fresh/runtime";
import { SwitchBar } from "../components/access/switches.tsx";
import { lastingUrl } from "../components/platform/lasting_files.ts";
import { messagesUrl, pageDirection, pageLanguage, t } from "../components/platform/messages.ts";
import { STORAGE_PREFIX } from "../components/platform/under_way.ts";
import { APP_NAME } from "../lib/games.ts";
import { LANGUAGES } from "../lib/messages/languages.ts";
import { define } from "../server/define.ts";

/**
 * The server draws a page for a newcomer, since saves stay in the browser. If a key in storage starts with this
 * script's `data-saves`, it marks the page, and the stylesheet holds that drawing back until the island has drawn the
 * right one. It is inline because it must run before the first paint, and it must have no `"`, `&` or `<`,
 * which rendering would escape.
 */
const MARK_RETURNING: string = "try{document.documentElement.toggleAttribute('data-returning'," +
  "Object.keys(localStorage).some(key=>key.startsWith(document.currentScript.dataset.saves)))}catch{}";

/**
 * On a first visit the fonts would share a slow link with the scripts, so they wait. That lays the page out twice,
 * which is spared to one who comes from another of our pages, or whose service worker has the fonts.
 */
const HOLD_FONTS: string = "if(!(document.referrer.startsWith(location.origin)||navigator.serviceWorker?.controller))" +
  "{const root=document.documentElement;root.toggleAttribute('data-starting');" +
  "addEventListener('DOMContentLoaded',function(){root.removeAttribute('data-starting')})}";

/** No move can be made without these scripts, so they go ahead of fonts and pictures. */
const NEEDED_FIRST = { fetchpriority: "high" };

export default define.page(function App({ Component, state: { head } }) {
  const { extendedLatin } = LANGUAGES[pageLanguage()];
  return (
    <html lang={pageLanguage()} dir={pageDirection()} data-game={head?.game} data-extended-latin={extendedLatin}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{head?.title ? `${head.title} · ${APP_NAME}` : APP_NAME}</title>
        <meta name="description" content={head?.description ?? t("site.description")} />
        {head?.unlisted && <meta name="robots" content="noindex" />}
        <meta name="theme-color" content="#fbf3e4" media="(prefers-color-scheme: light)" />
        <meta name="theme-color" content="#1e1b26" media="(prefers-color-scheme: dark)" />
        <link rel="icon" href={lastingUrl("art:logo")} />
        <link rel="apple-touch-icon" href={asset("/app/icon-192.png")} />
        <link rel="manifest" href="/manifest.webmanifest" crossorigin="use-credentials" />
        {/* Half a page, drawn early, would jump when the rest arrived. */}
        <link rel="expect" href="#page-end" {...{ blocking: "render" }} />
        {head?.resumes && <script data-saves={STORAGE_PREFIX}>{MARK_RETURNING}</script>}
        {head?.messages && <script>{HOLD_FONTS}</script>}
        <link rel="stylesheet" href={asset("/styles.css")} />
        {head?.messages?.includes("rooms") && <link rel="stylesheet" href={asset("/room_styles.css")} />}
        {/* Largest first, as with the islands' scripts. */}
        {head?.messages &&
          [...head.messages, "site" as const].map((part) => (
            <script key={part} defer {...NEEDED_FIRST} src={messagesUrl(part)} />
          ))}
        {!head?.withoutScript && <script defer {...NEEDED_FIRST} src={asset("/scripts/page.js")} />}
      </head>
      <body>
        <Component />
        {!head?.withoutScript && <SwitchBar />}
        <div id="page-end" hidden />
      </body>
    </html>
  );
});
