import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { Picture } from "../../ui/Picture.tsx";

/** `problem` says why the wait has come to nothing. */
export function WaitingScreen({ problem }: { problem?: string }): JSX.Element {
  return (
    <GameFrame title={t("ui.game.cheese")} class="flex flex-col items-center justify-center gap-3 p-6 text-center">
      <Picture name={problem ? "art:cheese/cheese-worried" : "art:cheese/cheese"} class="size-24" />
      <p role="status" class="font-bold">{problem ?? t("cheese.loading")}</p>
      {problem && <Button kind="primary" onClick={() => location.reload()}>{t("ui.tryAgain")}</Button>}
    </GameFrame>
  );
}
