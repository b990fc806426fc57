import type { ComponentChildren, JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Button } from "./Button.tsx";
import { GameFrame } from "./GameFrame.tsx";

interface LoadingScreenProps {
  title: string;
  caption: string;
  failed: boolean;
  /** A picture. */
  children: ComponentChildren;
}

/** Shown while the code of a playing screen is fetched. */
export function LoadingScreen({ title, caption, failed, children }: LoadingScreenProps): JSX.Element {
  return (
    <GameFrame title={title} class="flex flex-col items-center justify-center gap-3 p-6 text-center">
      {children}
      <p role="status" class="font-bold">{failed ? t("ui.fetchFailed") : caption}</p>
      {failed && <Button kind="primary" onClick={() => location.reload()}>{t("ui.tryAgain")}</Button>}
    </GameFrame>
  );
}
