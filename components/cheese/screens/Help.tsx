import type { ComponentChildren, JSX } from "preact";
import { ITEM_IDS, type ItemId } from "../../../lib/cheese/level.ts";
import { rich, t } from "../../platform/messages.ts";
import { Picture, type PictureName } from "../../ui/Picture.tsx";
import { BoardPicture, DETOUR, DRAGGING, SAVED } from "../art/BoardPicture.tsx";
import { ITEM_LOOKS } from "../art/looks.ts";
import { Screen } from "./Screen.tsx";

type Entry = [picture: PictureName, text: ComponentChildren];

const STEPS = [[DRAGGING, "drag"], [DETOUR, "block"], [SAVED, "finish"]] as const;

const ENTRIES = {
  creatures: [
    ["art:cheese/mouse-smart", "smart"],
    ["art:cheese/mouse-stupid", "stupid"],
    ["art:cheese/mouse-quick", "quick"],
    ["emoji:nose", "smell"],
    ["art:cheese/cat", "cats"],
  ],
  playing: [
    ["emoji:backhand-index-pointing-up", "pointer"],
    ["emoji:keyboard", "keyboard"],
    ["emoji:mouse-face", "marked"],
    ["emoji:star", "stars"],
  ],
  puzzles: [["emoji:hourglass-not-done", "turns"], ["art:cheese/fence-across", "fences"], [
    "emoji:light-bulb",
    "hints",
  ]],
} as const;

const bold = (text: ComponentChildren): JSX.Element => <b class="text-ink">{text}</b>;

function entriesOn(topic: keyof typeof ENTRIES): Entry[] {
  return ENTRIES[topic].map(([picture, id]) => [picture, rich(`cheeseMenus.entry.${id}`, { b: bold })]);
}

function bombEntry(id: ItemId): Entry {
  return [ITEM_LOOKS[id].picture, [bold(`${t(`cheese.item.${id}.name`)}.`), " ", t(`cheese.item.${id}.does`)]];
}

function Entries({ title, entries }: { title: string; entries: Entry[] }): JSX.Element {
  return (
    <section class="card flex flex-col gap-2 p-4">
      <h2 class="text-xl">{title}</h2>
      {entries.map(([picture, text]) => (
        <div key={picture} class="flex items-center gap-3">
          <Picture name={picture} class="size-11" />
          <p class="leading-snug text-soft">{text}</p>
        </div>
      ))}
    </section>
  );
}

export function Help(): JSX.Element {
  return (
    <Screen title={t("cheese.screen.help")}>
      <div class="grid gap-4 sm:grid-cols-3">
        {STEPS.map(([moment, step], index) => (
          <section key={step} class="card overflow-hidden">
            <BoardPicture moment={moment} class="aspect-4/3 w-full" />
            <h2 class="px-4 pt-3 text-xl">{index + 1}. {t(`cheeseMenus.step.${step}.title`)}</h2>
            <p class="px-4 pb-4 leading-snug text-soft">{t(`cheeseMenus.step.${step}.text`)}</p>
          </section>
        ))}
      </div>
      <div class="grid gap-4 md:grid-cols-2">
        <Entries title={t("cheeseMenus.help.creatures")} entries={entriesOn("creatures")} />
        <Entries title={t("cheeseMenus.help.bombs")} entries={ITEM_IDS.map(bombEntry)} />
        <Entries title={t("cheeseMenus.help.playing")} entries={entriesOn("playing")} />
        <Entries title={t("cheese.screen.puzzles")} entries={entriesOn("puzzles")} />
      </div>
    </Screen>
  );
}
