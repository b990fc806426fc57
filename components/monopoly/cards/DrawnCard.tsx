import type { JSX } from "preact";
import { GO_TO_JAIL, nameOf, pictureOf, squareOfDeck } from "../../../client/monopoly/theme.ts";
import { cardInstruction } from "../../../client/monopoly/wording.ts";
import { DECKS } from "../../../lib/monopoly/cards.ts";
import type { EventOf } from "../../../lib/monopoly/events.ts";
import { Picture } from "../../ui/Picture.tsx";
import { useTheme } from "../look.ts";

/** A card from one of the decks, or the go-to-jail card that comes with an arrest. */
export function DrawnCard({ event }: { event: EventOf<"drew" | "jailed"> }): JSX.Element {
  const theme = useTheme();
  const deck = event.type === "drew" ? event.deck : "arrest";
  const square = deck === "arrest" ? GO_TO_JAIL : squareOfDeck(deck);
  return (
    <div class="mono-card" data-deck={deck}>
      <p class="mono-card-head">
        <Picture name={pictureOf(theme, square)} class="" />
        {nameOf(theme, square)}
      </p>
      <p class="italic">{theme.cards[deck][event.card]}</p>
      <p class="font-extrabold">
        {cardInstruction(theme, deck === "arrest" ? { effect: "jail" } : DECKS[deck][event.card])}
      </p>
    </div>
  );
}
