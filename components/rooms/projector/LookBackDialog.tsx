import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../lib/result.ts";
import type { RoutesAnswer } from "../../../lib/rooms/answer.ts";
import { RefusalText } from "../../online/Refusal.tsx";
import { callApi, type CallFailure } from "../../platform/api.ts";
import { t } from "../../platform/messages.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { RoomProps } from "../connection.ts";
import { ROUND_LOOKS } from "../looks.ts";

/** How the room played the round that is over, for the host to talk about. */
export function LookBackDialog({ connection, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const [played, setPlayed] = useState<Result<RoutesAnswer, CallFailure> | null>(null);
  useEffect(() => void callApi<RoutesAnswer>(`${connection.path}/routes`).then(setPlayed), []);
  const LookBack = played?.ok && ROUND_LOOKS[played.value.board.game].LookBack;
  return (
    <Dialog title={t("roomPage.lookBack.title")} full onClose={onClose}>
      {played?.ok
        ? LookBack && <LookBack {...played.value} />
        : <RefusalText reason={played && played.error.sentence} />}
    </Dialog>
  );
}
