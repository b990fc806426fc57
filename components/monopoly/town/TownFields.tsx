import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GROUPS, SETS } from "../../../lib/monopoly/board.ts";
import { DECKS } from "../../../lib/monopoly/cards.ts";
import { PRESETS } from "../../../lib/monopoly/options.ts";
import { ALL_THEMES } from "../../../lib/monopoly/themes/all_themes.ts";
import type { ThemePicture } from "../../../lib/monopoly/themes/theme.ts";
import { picturesOnOffer, STORY_COUNTS, tokensOnOffer, type Town, TOWN_LIMITS } from "../../../lib/monopoly/town.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { MonopolyToken, SetBadge } from "../board/pieces.tsx";
import { cardInstruction } from "../narration.ts";
import {
  GO_TO_JAIL,
  nameText,
  pictureOf,
  squareNameOf,
  squareOfDeck,
  storyOf,
  tokenNameOf,
  useTheme,
} from "../themes/theme.ts";
import { GalleryDialog } from "./dialogs.tsx";

interface TownFieldsProps {
  town: Town;
  onChange(change: Partial<Town>): void;
}

type TextFieldProps = JSX.IntrinsicElements["input"] & { onText(text: string): void };

export function TownTextField({ onText, ...rest }: TextFieldProps): JSX.Element {
  return (
    <input
      class="field w-full flex-1"
      dir="auto"
      autocomplete="off"
      disabled={!IS_BROWSER}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      {...rest}
    />
  );
}

/** A picture goes by the name of the square or token that has it in a built-in edition. */
function nameOfPicture(picture: ThemePicture): string {
  for (const theme of Object.values(ALL_THEMES)) {
    const token = Object.keys(theme.tokens).find((id) => theme.tokens[id] === picture);
    if (token) return tokenNameOf(theme, token);
  }
  const squares = Object.values(ALL_THEMES).flatMap(({ squares }) => squares);
  return nameText(squares.find(([, other]) => other === picture)![0]);
}

/** A name and a picture for each deed, set by set. `onLook` is told which square is being changed. */
export function DeedFields(
  { town, onChange, onLook }: TownFieldsProps & { onLook(square: number): void },
): JSX.Element {
  const theme = useTheme();
  const [picturing, setPicturing] = useState<number | null>(null);
  const choose = (picture: string): void => {
    onChange({ pictures: { ...town.pictures, [picturing!]: picture as ThemePicture } });
    setPicturing(null);
  };
  return (
    <>
      {GROUPS.map((group) => (
        <fieldset key={group} class="flex min-w-0 flex-col gap-1.5">
          <legend class="mb-1 font-display text-lg font-medium">
            <SetBadge group={group} /> {t(`monopoly.group.${group}`)}
          </legend>
          {SETS[group].map((square) => {
            const original = squareNameOf(ALL_THEMES[theme.id], square);
            return (
              <div key={square} class="flex gap-1.5" onFocusIn={() => onLook(square)}>
                <Button
                  class="shrink-0 p-0.5"
                  aria-label={t("monopolyTown.pictureFor", { name: squareNameOf(theme, square) })}
                  disabled={!IS_BROWSER}
                  onClick={() => setPicturing(square)}
                >
                  <Picture name={pictureOf(theme, square)} />
                </Button>
                <TownTextField
                  aria-label={t("monopolyTown.inPlaceOf", { name: original })}
                  placeholder={original}
                  maxLength={TOWN_LIMITS.name}
                  value={town.names[square] ?? ""}
                  onText={(name) => onChange({ names: { ...town.names, [square]: name } })}
                />
              </div>
            );
          })}
        </fieldset>
      ))}
      {picturing !== null && (
        <GalleryDialog
          title={t("monopolyTown.pictureFor", { name: squareNameOf(theme, picturing) })}
          choices={picturesOnOffer().map((picture) => ({
            id: picture,
            picture,
            label: nameOfPicture(picture),
          }))}
          chosen={pictureOf(theme, picturing)}
          onChoose={choose}
          onClose={() => setPicturing(null)}
        />
      )}
    </>
  );
}

export function TokenFields({ onChange }: TownFieldsProps): JSX.Element {
  const theme = useTheme();
  const [changing, setChanging] = useState<number | null>(null);
  const offered = Object.entries(tokensOnOffer());
  const ids = Object.values(theme.tokens).map((picture) => offered.find(([, other]) => other === picture)![0]);
  const choose = (id: string): void => {
    // A token that the town has already changes places with this one.
    onChange({ tokens: ids.map((other, at) => at === changing ? id : other === id ? ids[changing!] : other) });
    setChanging(null);
  };
  return (
    <fieldset class="min-w-0">
      <legend class="mb-1 font-display text-lg font-medium">{t("monopolyTown.tokens")}</legend>
      <div class="grid grid-cols-4 gap-1.5">
        {Object.keys(theme.tokens).map((id, at) => (
          <Button
            key={at}
            class="p-1"
            aria-label={t("monopolyTown.changeToken", { name: tokenNameOf(theme, id) })}
            disabled={!IS_BROWSER}
            onClick={() => setChanging(at)}
          >
            <MonopolyToken id={id} class="size-11" />
          </Button>
        ))}
      </div>
      {changing !== null && (
        <GalleryDialog
          title={t("monopolyTown.tokens")}
          choices={offered.map(([id, picture]) => ({ id, picture, label: tokenNameOf(theme, id) }))}
          chosen={ids[changing]}
          onChoose={choose}
          onClose={() => setChanging(null)}
        />
      )}
    </fieldset>
  );
}

/** Each story stands under what its card does, which cannot be changed. */
export function StoryFields({ town, onChange }: TownFieldsProps): JSX.Element {
  const theme = useTheme();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary class="py-2.5 font-display text-lg font-medium">{t("monopolyTown.stories")}</summary>
      {isOpen &&
        (["chance", "chest", "arrest"] as const).map((deck) => (
          <fieldset key={deck} class="mb-3 flex min-w-0 flex-col gap-2">
            <legend class="font-display font-medium">
              {squareNameOf(theme, deck === "arrest" ? GO_TO_JAIL : squareOfDeck(deck))}
            </legend>
            {Array.from(
              { length: STORY_COUNTS[deck] },
              (_, card) => (
                <label key={card} class="text-sm font-bold text-soft">
                  {cardInstruction(theme, PRESETS.classic, deck === "arrest" ? { effect: "jail" } : DECKS[deck][card])}
                  <TownTextField
                    placeholder={storyOf(ALL_THEMES[theme.id], deck, card)}
                    maxLength={TOWN_LIMITS.story}
                    value={town.stories[`${deck}.${card}`] ?? ""}
                    onText={(story) => onChange({ stories: { ...town.stories, [`${deck}.${card}`]: story } })}
                  />
                </label>
              ),
            )}
          </fieldset>
        ))}
    </details>
  );
}
