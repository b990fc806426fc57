import { pageLanguage, t } from "../components/platform/messages.ts";
import { APP_NAME, GAME_IDS } from "../lib/games.ts";
import { define } from "../server/define.ts";

const ICONS = [
  { src: "/app/icon-192.png", sizes: "192x192", type: "image/png" },
  { src: "/app/icon-512.png", sizes: "512x512", type: "image/png" },
  { src: "/app/icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

function screenshot(name: string, label: string, isWide = false): object {
  const shape = isWide ? { sizes: "1280x800", form_factor: "wide" } : { sizes: "720x1280", form_factor: "narrow" };
  return { src: `/app/${name}.webp`, type: "image/webp", label, ...shape };
}

export const handler = define.handlers({
  GET: () =>
    Response.json({
      id: "/",
      name: APP_NAME,
      short_name: APP_NAME,
      description: t("site.description"),
      lang: pageLanguage(),
      start_url: "/",
      scope: "/",
      display: "standalone",
      background_color: "#fbf3e4",
      theme_color: "#fbf3e4",
      categories: ["games", "kids"],
      icons: ICONS,
      screenshots: [
        screenshot("wide", t("ui.allGames"), true),
        ...GAME_IDS.map((game) => screenshot(game, t(`ui.game.${game}`))),
      ],
      shortcuts: GAME_IDS.map((game) => ({ name: t(`ui.game.${game}`), url: `/${game}` })),
    }, { headers: { "Content-Type": "application/manifest+json" } }),
});
