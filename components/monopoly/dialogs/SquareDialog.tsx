import type { JSX } from "preact";
import { deedAt, isDeed, SQUARE_COUNT } from "../../../lib/monopoly/board.ts";
import { levelsOn, ownsColourSet } from "../../../lib/monopoly/holdings.ts";
import { deedPrice } from "../../../lib/monopoly/options.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { seatMark, squareRule } from "../narration.ts";
import { DeedCard } from "../play/cards.tsx";
import { playableSeats, useGame } from "../play/controls.ts";
import { SeatName, SentenceText, SquareName } from "../play/log.tsx";
import { money, pictureOf, squareNameOf, useTheme } from "../themes/theme.ts";
import { emptyDraft, withDeedToggled } from "../trade/draft.ts";
import { BuildButtons, MortgageButton } from "./DeedsDialog.tsx";
import { StatusText } from "./parts.tsx";

function DeedDetails({ square }: { square: number }): JSX.Element {
  const theme = useTheme();
  const { frame, open } = useGame();
  const { view } = frame;
  const { set } = deedAt(square);
  const owner = view.owners[square];
  const seats = view.options.junior ? [] : playableSeats(frame);
  const bare = levelsOn(view, set) === 0;
  const buyer = seats.find((seat) => seat !== owner);
  return (
    <div class="flex flex-wrap items-start justify-center gap-3 pt-1 text-sm *:data-deed:shadow-card *:data-deed:ring-1 *:data-deed:ring-black/15 short:text-xs">
      <DeedCard square={square} view={view} />
      <div class="flex min-w-0 flex-1 basis-48 flex-col gap-3">
        <ul class="text-sm">
          {set.map((lot) => (
            <li
              key={lot}
              class="flex justify-between gap-2 rounded-lg px-2 py-0.5 aria-[current=true]:bg-sunken"
              aria-current={lot === square}
            >
              <SquareName square={lot} />
              <span class="text-end">
                {view.owners[lot] === null
                  ? money(theme, deedPrice(view.options, lot))
                  : <SeatName seat={view.owners[lot]} />}
              </span>
            </li>
          ))}
        </ul>
        <div class="flex flex-wrap justify-center gap-2 empty:hidden">
          {owner !== null && seats.includes(owner) && (
            <>
              {bare && <MortgageButton seat={owner} square={square} />}
              {ownsColourSet(view, owner, square) && (
                <BuildButtons seat={owner} lots={[square]} subject={t("monopoly.deeds.here")} />
              )}
            </>
          )}
          {owner !== null && buyer !== undefined && bare && (
            <Button
              icon="lucide:handshake"
              onClick={() => open({ name: "trade", ...withDeedToggled(view, emptyDraft(buyer), square) })}
            >
              {t("monopoly.square.makeOffer")}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

/** The card of any square. The arrows make up for squares that are small on a phone. */
export function SquareDialog({ square }: { square: number }): JSX.Element {
  const theme = useTheme();
  const { frame: { view }, open } = useGame();
  const owner = view.owners[square];
  const step = (by: number): void => open({ name: "square", square: (square + by + SQUARE_COUNT) % SQUARE_COUNT });
  const footer = (
    <>
      <StatusText />
      <IconButton icon="lucide:chevron-left" label={t("monopoly.square.previous")} onClick={() => step(-1)} />
      <p class="min-w-0 flex-1 self-center text-center text-sm">
        {owner === null
          ? isDeed(square) && t("monopoly.square.forSale", { sum: money(theme, deedPrice(view.options, square)) })
          : (
            <SentenceText
              sentence={t("monopoly.square.owner", {
                who: seatMark(owner),
                sum: money(theme, view.players[owner].cash),
              })}
            />
          )}
      </p>
      <IconButton icon="lucide:chevron-right" label={t("monopoly.square.next")} onClick={() => step(1)} />
    </>
  );
  return (
    <Dialog title={squareNameOf(theme, square)} onClose={() => open(null)} actions={footer}>
      {isDeed(square) ? <DeedDetails square={square} /> : (
        <div class="flex items-center gap-4">
          <Picture name={pictureOf(theme, square)} class="size-20" />
          <p>{squareRule(theme, view, square)}</p>
        </div>
      )}
    </Dialog>
  );
}
