import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoutesAnswer } from "../../../lib/rooms/answer.ts";
import { callApi } from "../../platform/api.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import type { RoomProps } from "../connection.ts";
import { ROUND_LOOKS } from "../looks.ts";
import { Podium } from "./Podium.tsx";

/** The podium, which the host can swap for a look back at the round. */
export function AfterRound({ connection }: RoomProps): JSX.Element {
  const answer = connection.answer.value;
  const [played, setPlayed] = useState<RoutesAnswer | null>(null);
  const [isLooking, setLooking] = useState(false);
  const { LookBack } = ROUND_LOOKS[answer.race!.game];
  const lookBack = async (): Promise<void> => {
    const found = await callApi<RoutesAnswer>(`${connection.path}/routes`);
    connection.refusal.value = found.ok ? null : found.error.sentence;
    if (!found.ok) return;
    setPlayed(found.value);
    setLooking(true);
  };
  return (
    <div class="relative flex size-full flex-col gap-2">
      <div class="min-h-0 flex-1">
        {isLooking && LookBack ? <LookBack {...played!} /> : <Podium answer={answer} isEncore={played !== null} />}
      </div>
      {answer.host && LookBack && (
        <Button
          icon={isLooking ? "lucide:trophy" : "lucide:route"}
          class="end-3 top-3 z-10 sm:absolute big:text-xl"
          disabled={!IS_BROWSER}
          onClick={() => isLooking ? setLooking(false) : lookBack()}
        >
          {t(isLooking ? "roomPage.podium.title" : "roomPage.lookBack.title")}
        </Button>
      )}
    </div>
  );
}
