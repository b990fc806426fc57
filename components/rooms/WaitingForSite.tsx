import type { JSX } from "preact";
import { t } from "../platform/messages.ts";
import { Picture } from "../ui/Picture.tsx";

/** Takes the place of a board that an outage has kept from loading. */
export function WaitingForSite(): JSX.Element {
  return (
    <p role="status" class="flex h-full flex-col items-center justify-center gap-3 p-6 text-center text-xl font-bold">
      <Picture name="art:logo" class="size-20" />
      {t("roomPage.waitingForSite")}
    </p>
  );
}
