import type { CSSProperties, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { deedAt } from "../../../lib/monopoly/board.ts";
import type { Party } from "../../../lib/monopoly/events.ts";
import { useAfterPaint } from "../../platform/motion.ts";
import { Picture } from "../../ui/Picture.tsx";
import { Banknote } from "../board/pieces.tsx";
import { pictureOf, useTheme } from "../themes/theme.ts";
import type { MonopolyAnimation, ShownTransfer } from "./animation.ts";
import { useGame } from "./controls.ts";

const FLYING = "absolute animate-[mono-fly_950ms_calc(var(--note)*75ms)_ease-in-out] opacity-0";
const MOST_NOTES = 6;

function placeOf(party: Party): string {
  const box = document.querySelector(`[data-party="${party}"]`)?.getBoundingClientRect();
  return box ? `${box.left + box.width / 2}px ${box.top + box.height / 2}px` : "50vw 50vh";
}

/** By way of the middle of the board, where everyone is looking. */
function pathOf(from: Party, to: Party): CSSProperties {
  return { "--from": placeOf(from), "--via": placeOf("bank"), "--to": placeOf(to) };
}

function Flight({ transfer: { from, to, amount, deed } }: { transfer: ShownTransfer }): JSX.Element {
  const theme = useTheme();
  const { junior } = useGame().frame.options;
  const [out, back] = useMemo(() => [pathOf(from, to), pathOf(to, from)], [from, to]);
  const count = Math.min(MOST_NOTES, junior ? amount : 1 + Math.ceil(amount / 100));
  return (
    <>
      {Array.from({ length: count }, (_, note) =>
        junior
          ? <i key={note} class={`mono-coin ${FLYING} -top-4 -left-4 text-[2rem]`} style={{ ...out, "--note": note }} />
          : (
            <Banknote
              key={note}
              class={`${FLYING} -top-3 -left-6 h-6 w-12 rounded-xs big:h-8 big:w-16`}
              style={{ ...out, "--note": note }}
            />
          ))}
      {deed !== undefined && (
        <div
          class={`${FLYING} -top-10 -left-8 flex h-20 w-16 flex-col items-center gap-1.5 overflow-hidden rounded-md bg-[#fffdf6] shadow-raised ring ring-black/40`}
          style={{ ...back, "--note": 2.4 }}
          data-group={deedAt(deed).group}
        >
          <span class="mono-holding h-5 w-full">
            <i class="mono-symbol w-3" />
          </span>
          <Picture name={pictureOf(theme, deed)} class="size-11" />
        </div>
      )}
    </>
  );
}

/** Money that flies from payer to payee, more of it for a bigger sum, and the deed that it buys. */
export function FlyingMoney({ animation }: { animation: MonopolyAnimation }): JSX.Element {
  // Its path is measured on the screen, which is quick only once that has been laid out.
  const transfers = useAfterPaint(animation.transfers.value);
  return (
    <div class="pointer-events-none fixed inset-0 z-20 overflow-hidden motion-reduce:hidden" aria-hidden="true">
      {transfers.map((transfer) => <Flight key={transfer.id} transfer={transfer} />)}
    </div>
  );
}
