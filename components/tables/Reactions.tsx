import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableAnswer } from "../../lib/tables/answer.ts";
import { type Reaction, REACTION_IDS, TRADE_PHRASES } from "../../lib/tables/reactions.ts";
import { REACTIONS_MUTED_FORMAT } from "../../lib/tables/stored.ts";
import { RefusalText } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { persistedSignal } from "../platform/storage.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Picture, type PictureName } from "../ui/Picture.tsx";
import { raisePopover } from "../ui/popover.ts";
import type { TableProps } from "./table_game.ts";
import { timedOutSeats } from "./TurnClock.tsx";

/** So that a child who cannot read yet can join in. */
const PICTURES: Record<Reaction, PictureName> = {
  hello: "emoji:waving-hand",
  wellPlayed: "emoji:clapping-hands",
  wow: "emoji:star-struck",
  oops: "emoji:see-no-evil-monkey",
  haha: "emoji:grinning-squinting-face",
  goodGame: "emoji:trophy",
  trade: "emoji:thinking-face",
  addCash: "emoji:money-bag",
  notForSale: "emoji:locked",
  deal: "emoji:handshake",
};

const reactionsMuted = persistedSignal(REACTIONS_MUTED_FORMAT, false);

export function ReactionsButton({ connection, look }: TableProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const { players } = connection.answer.value;
  const own = players.filter(({ yours }) => yours);
  const speaker = own.find(({ awaited }) => awaited) ?? own[0];
  const offered = speaker ? REACTION_IDS.filter((id) => look.hasTrades || !TRADE_PHRASES.includes(id)) : [];
  const show = (shown: boolean, reason: string | null = null): void => {
    setShown(shown);
    setRefusal(reason);
  };
  const send = async (reaction: Reaction): Promise<void> => {
    show(false);
    const reason = await connection.tryRequest({ type: "react", seat: speaker.seat, reaction });
    if (reason) show(true, reason);
  };
  return (
    <>
      <IconButton icon="lucide:message-circle" label={t("tablePage.say.title")} onClick={() => show(true)} />
      {shown && (
        <Dialog title={t("tablePage.say.title")} onClose={() => show(false)}>
          <div class="mb-3 grid grid-cols-2 gap-2">
            {offered.map((id) => (
              <Button
                key={id}
                class="justify-start px-2 text-start text-base/4"
                onClick={() => send(id)}
              >
                <Picture name={PICTURES[id]} class="size-8" />
                {t(`tablePage.reaction.${id}`)}
              </Button>
            ))}
          </div>
          <RefusalText reason={refusal} />
          <Switch
            label={t("tablePage.say.mute")}
            hint={t("tablePage.say.muteHint")}
            checked={reactionsMuted.value}
            onChange={(muted) => reactionsMuted.value = muted}
          />
        </Dialog>
      )}
    </>
  );
}

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

interface Bubble {
  key: string;
  seat: number;
  words: string;
  picture: PictureName;
}

function bubblesBetween(before: TableAnswer, after: TableAnswer): Bubble[] {
  const lastHeard = before.reactions.at(-1)?.n ?? 0;
  const said = after.reactions
    .filter(({ n, seat }) => n > lastHeard && (after.players[seat]?.yours || !reactionsMuted.peek()))
    .map(({ n, seat, reaction }): Bubble => (
      {
        key: `said ${n}`,
        seat,
        words: t(`tablePage.reaction.${reaction as Reaction}`),
        picture: PICTURES[reaction as Reaction],
      }
    ));
  const late = timedOutSeats(before, after).map((seat): Bubble => (
    { key: `late ${after.version} ${seat}`, seat, words: t("tablePage.clock.outOfTime"), picture: "emoji:alarm-clock" }
  ));
  return [...said, ...late];
}

/**
 * What has just been said, and whose time has just run out. It takes no presses, and lies above any dialog, since
 * trades are talked over in one. It moves down for the table's notice, which comes just before it.
 */
export function ReactionBubbles({ connection, look }: TableProps): JSX.Element {
  const { players } = connection.answer.value;
  const [shown, setShown] = useState<Bubble[]>([]);
  const layer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let before = connection.answer.peek();
    return connection.answer.subscribe((after) => {
      const fresh = bubblesBetween(before, after);
      before = after;
      if (fresh.length === 0) return;
      setShown((shown) => [...shown, ...fresh].slice(-MOST_SHOWN));
      setTimeout(() => setShown((shown) => shown.filter((bubble) => !fresh.includes(bubble))), SHOWN_MS);
      raisePopover(layer.current!);
    });
  }, [connection]);
  return (
    <div
      ref={layer}
      popover="manual"
      class="pointer-events-none fixed inset-x-2 top-12 bottom-auto max-sm:top-21 z-30 flex w-auto flex-col items-end gap-1 overflow-visible bg-transparent text-ink peer-has-[div]:mt-20"
      aria-live="polite"
    >
      {shown.map(({ key, seat, words, picture }) => (
        <p
          key={key}
          class="flex max-w-full animate-[pop-in_160ms_ease-out] items-center gap-2 rounded-2xl rounded-se-sm border-2 border-line bg-card py-1 pe-3 ps-1.5 leading-tight font-bold shadow-raised"
        >
          <look.Piece id={players[seat].piece} class="size-8 shrink-0" />
          <span class="min-w-0">
            <bdi class="block truncate text-xs text-soft">{players[seat].name}</bdi> {words}
          </span>
          <Picture name={picture} class="size-9" />
        </p>
      ))}
    </div>
  );
}
