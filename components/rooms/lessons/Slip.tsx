// A personal code, as it is shown and printed.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fail, type Result } from "../../../lib/result.ts";
import type { CodesAnswer } from "../../../lib/rooms/answer.ts";
import { joinAddress, QrCode, type SharedLink, spacedCode } from "../../online/SharedLink.tsx";
import { type CallFailure, postUntilAnswered } from "../../platform/api.ts";
import { t } from "../../platform/messages.ts";

/** Null until they come. A new `version` asks again. */
export function useCodes(
  id: string,
  of: "self" | "players",
  version: number = 0,
): Result<CodesAnswer, CallFailure> | null {
  const [answer, setAnswer] = useState<Result<CodesAnswer, CallFailure> | null>(null);
  useEffect(() => {
    postUntilAnswered<CodesAnswer>(`/rooms/${id}/codes`, { of }, (why) => setAnswer(fail(why))).then(setAnswer);
  }, [version]);
  return answer;
}

interface SlipProps extends SharedLink {
  code: string;
  heading: ComponentChildren;
  children?: ComponentChildren;
}

/** The code is after the `#` of its link, which browsers send to no server or proxy, so it is in no log. */
export function Slip({ code, heading, link, linkTravels, children }: SlipProps): JSX.Element {
  return (
    <div class="lesson-slip">
      <div class="min-w-0 flex-1 space-y-1">
        <h2 class="flex items-center gap-2 text-xl wrap-anywhere">{heading}</h2>
        <p class="text-sm leading-tight">{t("lessonPage.slip.typeAt", { address: joinAddress(link) })}</p>
        <p data-personal-code dir="ltr" class="w-fit font-display text-xl font-semibold whitespace-nowrap">
          {spacedCode(code)}
        </p>
        {children}
      </div>
      {linkTravels && <QrCode text={`${new URL(link).origin}/join?slip#${code}`} class="size-28 shrink-0" />}
    </div>
  );
}
