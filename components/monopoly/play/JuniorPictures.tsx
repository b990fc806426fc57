import type { JSX } from "preact";
import type { ActionType } from "../../../lib/monopoly/actions.ts";
import { JAIL, SETS } from "../../../lib/monopoly/board.ts";
import type { Card } from "../../../lib/monopoly/cards.ts";
import { Icon, Picture, type PictureName } from "../../ui/Picture.tsx";
import { Coins } from "../board/pieces.tsx";
import { pictureOf, useTheme } from "../themes/theme.ts";
import type { PromptButton } from "./prompt.ts";

/** Junior's answers can be told apart without reading. */
const ANSWER_PICTURES: Partial<Record<ActionType, PictureName>> = {
  throw: "emoji:game-die",
  buy: "emoji:thumbs-up",
  decline: "emoji:thumbs-down",
  endTurn: "emoji:waving-hand",
  payFine: "emoji:coin",
  useCard: "emoji:key",
};

export function AnswerPicture({ choice }: { choice: PromptButton | null }): JSX.Element | null {
  const name = choice && "action" in choice && ANSWER_PICTURES[choice.action.type];
  return name ? <Picture name={name} class="size-8 big:size-10" /> : null;
}

/** What a card does, for a child who cannot read it. */
export function CardPicture({ card }: { card: Card }): JSX.Element | null {
  const theme = useTheme();
  const row = "flex items-center justify-center gap-[0.15em] text-[2.6em]";
  if ("amount" in card) {
    const gains = card.effect.startsWith("collect");
    return (
      <p class={row}>
        <Icon name={gains ? "lucide:plus" : "lucide:minus"} class="size-[1em]" />
        <Coins amount={card.amount} />
      </p>
    );
  }
  if (card.effect === "repairs") return null;
  const to = card.effect === "advance" ? card.to : card.effect === "nearest" ? SETS[card.group][0] : JAIL;
  const picture = card.effect === "getOut"
    ? "emoji:key"
    : card.effect === "back"
    ? "emoji:footprints"
    : pictureOf(theme, to);
  return (
    <p class={row}>
      {card.effect !== "getOut" && (
        <Icon name={card.effect === "back" ? "lucide:undo-2" : "lucide:arrow-right"} class="size-[1em]" />
      )}
      <Picture name={picture} class="size-[1.8em]" />
    </p>
  );
}
