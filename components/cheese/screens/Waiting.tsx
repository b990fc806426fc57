import type { JSX } from "preact";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { LoadingScreen } from "../../ui/LoadingScreen.tsx";
import { Picture } from "../../ui/Picture.tsx";

/** `problem` says why the wait has come to nothing. */
export function WaitingScreen({ problem }: { problem?: string }): JSX.Element {
  return (
    <LoadingScreen title={t("ui.game.cheese")} caption={problem ?? t("cheese.loading")} failed={false}>
      <Picture name={problem ? "art:cheese/cheese-worried" : "art:cheese/cheese"} class="size-24" />
      {problem && (
        <Button kind="primary" class="order-last" onClick={() => location.reload()}>{t("ui.tryAgain")}</Button>
      )}
    </LoadingScreen>
  );
}
