import "../components/common.ts";
import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { t } from "../components/platform/messages.ts";
import { openSaves } from "../components/saves/open.ts";
import { StickerScene } from "../components/stickers/StickerScene.tsx";
import { GameFrame, MuteButton } from "../components/ui/GameFrame.tsx";

await openSaves();

export default function StickerBook(): JSX.Element {
  return (
    <GameFrame betweenGames title={t("stickers.title")} tools={<MuteButton />}>
      {IS_BROWSER ? <StickerScene /> : <noscript>{t("stickers.needsScript")}</noscript>}
    </GameFrame>
  );
}
