import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LEVELS } from "../../../lib/cheese/levels/campaign.ts";
import { type FreePlay, MOST_CATS, MOST_MICE } from "../../../lib/cheese/levels/free_play.ts";
import { t } from "../../platform/messages.ts";
import { muted } from "../../platform/sound.ts";
import { currentProfile, profileName } from "../../players/profiles.ts";
import { Button } from "../../ui/Button.tsx";
import { type Choice, Choices, Switch } from "../../ui/Fields.tsx";
import { FigureArt } from "../art/FigureArt.tsx";
import { goTo } from "../navigation.ts";
import { freePlay, soundSettings } from "../saves.ts";
import { DifficultyChoice } from "./DifficultyChoice.tsx";
import { Screen } from "./Screen.tsx";

const SPEEDS = ["sleepy", "strolling", "trotting", "scurrying", "racing"] as const;
const MINDS = ["stupid", "smart"] as const;
const SIZES = ["small", "medium", "large"] as const;

function figureChoices(): Choice<string>[] {
  return LEVELS.map(({ id, figure }) => ({
    value: id,
    label: (
      <>
        <FigureArt figure={figure} class="-mx-2 aspect-square w-[calc(100%+1rem)]" />
        <span class="sr-only">{t(`cheese.figure.${figure.id}`)}</span>
      </>
    ),
  }));
}

function change(fields: Partial<FreePlay>): void {
  freePlay.value = { ...freePlay.value, ...fields };
}

interface SliderProps {
  label: string;
  field: "mice" | "speed" | "cats";
  min: number;
  max: number;
  names?: string[];
}

function Slider({ label, field, min, max, names }: SliderProps): JSX.Element {
  const value = freePlay.value[field];
  const shown = names?.[value] ?? String(value);
  return (
    <div>
      <p class="flex justify-between font-display font-medium" aria-hidden="true">
        {label}
        <span class="text-accent-ink">{shown}</span>
      </p>
      <input
        type="range"
        class="slider"
        aria-label={label}
        aria-valuetext={shown}
        {...{ min, max, value }}
        onInput={(event) => change({ [field]: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}

function FreePlayFields(): JSX.Element {
  const { figure, mind, size, smell } = freePlay.value;
  const figures = useMemo(figureChoices, []);
  return (
    <section class="card grid gap-x-8 gap-y-3 p-4 md:grid-cols-[2fr_3fr]">
      <div class="col-span-full flex items-center justify-between gap-3">
        <h2 class="text-xl">{t("cheese.title.freePlay")}</h2>
        <Button kind="primary" icon="lucide:play" onClick={() => goTo("play/free")}>
          {t("cheeseMenus.free.play")}
        </Button>
      </div>
      <div class="flex flex-col gap-1.5">
        <Slider label={t("cheeseMenus.free.mice")} field="mice" min={1} max={MOST_MICE} />
        <Slider
          label={t("cheeseMenus.free.speed")}
          field="speed"
          min={0}
          max={SPEEDS.length - 1}
          names={SPEEDS.map((speed) => t(`cheeseMenus.speed.${speed}`))}
        />
        <Slider label={t("cheeseMenus.free.cats")} field="cats" min={0} max={MOST_CATS} />
        <Choices
          legend={t("cheeseMenus.free.mind")}
          choices={MINDS.map((value) => ({ value, label: t(`cheeseMenus.mind.${value}`) }))}
          value={mind}
          onChange={(mind) => change({ mind })}
        />
        <Choices
          legend={t("cheeseMenus.free.size")}
          choices={SIZES.map((value) => ({ value, label: t(`cheeseMenus.size.${value}`) }))}
          value={size}
          onChange={(size) => change({ size })}
        />
        <Switch
          label={t("cheeseMenus.free.smell")}
          hint={t("cheeseMenus.free.smellHint")}
          checked={smell}
          onChange={(smell) => change({ smell })}
        />
      </div>
      <Choices
        legend={t("cheeseMenus.free.picture")}
        class="grid grid-cols-4 gap-2 sm:grid-cols-6"
        choices={figures}
        value={figure}
        onChange={(figure) => change({ figure })}
      />
    </section>
  );
}

/** Turning one on also lifts the site's mute, or the switch would seem to do nothing. */
function SoundSwitch({ label, kind }: { label: string; kind: "effects" | "music" }): JSX.Element {
  const onChange = (on: boolean): void => {
    soundSettings.value = { ...muted.value ? { effects: false, music: false } : soundSettings.value, [kind]: on };
    muted.value = false;
  };
  return <Switch label={label} checked={soundSettings.value[kind] && !muted.value} onChange={onChange} />;
}

export function CheeseSettings(): JSX.Element {
  return (
    <Screen title={t("cheese.screen.settings")}>
      <div class="grid gap-4 sm:grid-cols-2">
        <section class="card flex flex-col gap-2 p-4">
          <h2 class="text-xl wrap-anywhere">
            {t("cheeseMenus.settings.levelsFor", { name: profileName(currentProfile.value) })}
          </h2>
          <DifficultyChoice />
        </section>
        <section class="card p-4">
          <h2 class="text-xl">{t("cheeseMenus.settings.sound")}</h2>
          <SoundSwitch label={t("cheeseMenus.settings.effects")} kind="effects" />
          <SoundSwitch label={t("cheeseMenus.settings.music")} kind="music" />
        </section>
      </div>
      <FreePlayFields />
    </Screen>
  );
}
