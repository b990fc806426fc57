import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STARTING_CASH } from "../../../lib/monopoly/board.ts";
import { type Options, PRESET_IDS, PRESETS, SEATS, sumUnder } from "../../../lib/monopoly/options.ts";
import type { MonopolyEntrant, MonopolySetup } from "../../../lib/monopoly/saves.ts";
import { ALL_THEMES, THEME_IDS, type ThemeId } from "../../../lib/monopoly/themes/all_themes.ts";
import { BOT_LEVELS } from "../../../lib/turns/player.ts";
import { formatNumber, t } from "../../platform/messages.ts";
import {
  LineupButton,
  PlayersFields,
  RulesButton,
  SetupShell,
  StartButton,
  StartOnlineButtons,
} from "../../turns/SetupShell.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choices, Switch } from "../../ui/Fields.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { BoardLayout } from "../board/BoardLayout.tsx";
import { MonopolyToken, TokenChoices } from "../board/pieces.tsx";
import { BoardPreview } from "../board/Preview.tsx";
import { GamesDialog } from "../dialogs/GamesDialog.tsx";
import type { SavedGame } from "../saves.ts";
import { nameText, tokenNameOf, useTheme } from "../themes/theme.ts";
import { TownList } from "../town/TownList.tsx";
import { asJunior, describeRules, playersFor, presetOf, rulesOfPreset, withoutSeat, withToken } from "./setup.ts";

function Entrants({ setup, onChange }: { setup: MonopolySetup; onChange(setup: MonopolySetup): void }): JSX.Element {
  const theme = useTheme();
  /** The seats whose choice of tokens is open. */
  const [choosing, setChoosing] = useState<number[]>([]);
  const { entrants } = setup;
  const players = playersFor(setup, theme);
  const change = (seat: number, fields: Partial<MonopolyEntrant>): void =>
    onChange({ ...setup, entrants: entrants.with(seat, { ...entrants[seat], ...fields }) });
  const remove = (seat: number): void => {
    setChoosing(choosing.filter((open) => open < entrants.length - 1));
    onChange(withoutSeat(setup, seat));
  };
  const token = (seat: number): JSX.Element => {
    const open = choosing.includes(seat);
    return (
      <Button
        class="shrink-0 p-0.5"
        aria-label={t("monopoly.setup.tokenIs", { number: seat + 1, token: tokenNameOf(theme, players[seat].token) })}
        aria-expanded={open}
        onClick={() => setChoosing(open ? choosing.filter((other) => other !== seat) : [...choosing, seat])}
      >
        <MonopolyToken id={players[seat].token} seat={seat} />
      </Button>
    );
  };
  const kind = (seat: number): JSX.Element => (
    <select
      class="field px-1 text-sm"
      aria-label={t("monopoly.setup.whoPlays", { number: seat + 1 })}
      value={entrants[seat].bot ?? ""}
      onChange={({ currentTarget }) =>
        change(seat, { bot: BOT_LEVELS.find((level) => level === currentTarget.value) ?? null })}
    >
      <option value="">{t("monopoly.setup.person")}</option>
      {BOT_LEVELS.map((level) => <option key={level} value={level}>{t(`monopoly.bot.${level}`)}</option>)}
    </select>
  );
  const tokenChoices = (seat: number): JSX.Element | false =>
    choosing.includes(seat) && (
      <TokenChoices
        legend={t("monopoly.setup.token", { number: seat + 1 })}
        seat={seat}
        token={players[seat].token}
        onChange={(id) => onChange(withToken(setup, setup.options, seat, id))}
      />
    );
  return (
    <PlayersFields
      compact
      token={token}
      kind={kind}
      below={tokenChoices}
      onName={(seat, name) => change(seat, { name })}
      onSeat={(seat, profile) => change(seat, { name: "", bot: null, profile })}
      onAdd={(profile) => onChange({ ...setup, entrants: [...entrants, { name: "", bot: null, profile }] })}
      onRemove={remove}
    />
  );
}

const SWITCHES = ["auctions", "mortgagedDeedsCount", "dealDeeds", "parkingPot", "doubleSalary"] as const;
const NOT_FOR_JUNIOR = ["auctions", "mortgagedDeedsCount"];
const TABLE_SWITCHES = ["liveOdds", "advice"] as const;

const STARTING_SUMS = [1000, STARTING_CASH, 2000, 2500];

const LIMITS = [
  ["roundLimit", [10, 12, 20, 30, 50]],
  ["minuteLimit", [12, 15, 30, 60, 90]],
] as const;

function RulesFields(
  { rules, online, onChange }: { rules: Options; online: boolean; onChange(change: Partial<Options>): void },
): JSX.Element {
  return (
    <div class="flex flex-col gap-3">
      <Choices
        legend={t("monopoly.setup.presets")}
        hideLegend
        class="grid grid-cols-2 gap-2 *:px-1"
        choices={PRESET_IDS.map((value) => ({
          value,
          label: t(`monopoly.preset.${value}.name`),
          hint: t(`monopoly.preset.${value}.hint`, { minutes: PRESETS[value].minuteLimit ?? 0 }),
        }))}
        value={presetOf(rules)}
        onChange={(preset) => onChange(rulesOfPreset(preset!))}
      />
      {SWITCHES.filter((rule) => !rules.junior || !NOT_FOR_JUNIOR.includes(rule)).map((rule) => (
        <Switch
          key={rule}
          label={t(`monopoly.option.${rule}.name`)}
          hint={t(`monopoly.option.${rule}.hint`)}
          checked={rules[rule]}
          onChange={(on) => onChange({ [rule]: on })}
        />
      ))}
      <Choices
        legend={t("monopoly.setup.startingCash")}
        class="flex gap-1.5 *:px-1"
        choices={STARTING_SUMS.map((value) => ({ value, label: formatNumber(sumUnder(rules, value)) }))}
        value={rules.startingCash ?? STARTING_CASH}
        onChange={(sum) => onChange({ startingCash: sum === STARTING_CASH ? undefined : sum })}
      />
      {LIMITS.map(([rule, limits]) => (
        <Choices<number | null>
          key={rule}
          legend={t(`monopoly.option.${rule}.name`)}
          class="flex gap-1 *:px-0.5"
          choices={[
            { value: null, label: t("monopoly.setup.noLimit") },
            ...limits.map((value) => ({ value, label: value })),
          ]}
          value={rules[rule]}
          onChange={(limit) => onChange({ [rule]: limit })}
        />
      ))}
      {online && (
        <>
          <h3 class="border-t-2 border-line pt-3 font-medium">{t("monopoly.setup.atTable")}</h3>
          {TABLE_SWITCHES.map((option) => (
            <Switch
              key={option}
              label={t(`monopoly.option.${option}.name`)}
              hint={t(`monopoly.option.${option}.hint`)}
              checked={rules[option] ?? false}
              onChange={(on) => onChange({ [option]: on })}
            />
          ))}
          <p class="text-sm text-soft">{t("monopoly.setup.aidsInMenu")}</p>
        </>
      )}
    </div>
  );
}

/** A summary of the rules with more letters than this is set smaller, to fit a phone. */
const LONG_SUMMARY = 70;

interface SetupScreenProps {
  /** Whether this site has online tables. */
  online: boolean;
  setup: MonopolySetup;
  onChange(setup: MonopolySetup): void;
  onStart(setup: MonopolySetup): void;
  onOpen(saved: SavedGame): void;
}

function EditionLabel({ id }: { id: ThemeId }): JSX.Element {
  return (
    <>
      <Picture name={ALL_THEMES[id].badge} class="size-6 big:size-10 big:landscape:size-12" />
      <span class="leading-none tracking-tight">{nameText(ALL_THEMES[id].name)}</span>
    </>
  );
}

export function MonopolySetupScreen({ online, setup, onChange, onStart, onOpen }: SetupScreenProps): JSX.Element {
  const [browsing, setBrowsing] = useState(false);
  const { options } = setup;
  const theme = useTheme();
  const players = playersFor(setup, theme);
  const changeOptions = (change: Partial<Options>): void => onChange({ ...setup, options: { ...options, ...change } });
  const chooseTown = (townId: string): void => {
    onChange({ ...setup, townId });
    setBrowsing(false);
  };
  const summary = describeRules(options);
  const games = (
    <Button
      kind="quiet"
      icon="lucide:library"
      class="px-2 text-start max-sm:max-w-26 max-sm:gap-1 max-sm:px-1 max-sm:text-sm/4"
      disabled={!IS_BROWSER}
      onClick={() => setBrowsing(true)}
    >
      {t("monopoly.games.andTowns")}
    </Button>
  );
  const board = (
    <div role="img" aria-label={t("monopoly.setup.board", { edition: nameText(theme.name) })}>
      <BoardPreview
        tokens={players.map(({ token }) => token)}
      />
    </div>
  );
  return (
    <SetupShell
      game="monopoly"
      seats={SEATS}
      setup={setup}
      players={players}
      playersFields={<Entrants setup={setup} onChange={onChange} />}
      rulesFields={<RulesFields rules={options} online={online} onChange={changeOptions} />}
      tools={games}
    >
      <BoardLayout board={board}>
        <div class="flex min-h-0 w-full max-w-xl min-w-0 flex-1 flex-col justify-evenly gap-1.5 px-1 pb-1 landscape:h-full big:justify-center big:gap-3 big:landscape:gap-5 big:landscape:px-4">
          <div class="hidden text-center big:landscape:block">
            <h2 class="text-3xl text-accent-ink">{t("monopoly.setup.heading")}</h2>
            <p class="mt-1 text-lg text-soft [@media(max-height:700px)]:hidden">{t("monopoly.setup.about")}</p>
          </div>
          <Choices<ThemeId | null>
            legend={t("monopoly.setup.edition")}
            hideLegend
            class="flex justify-center gap-1 not-big:flex-wrap not-big:*:max-w-1/4 not-big:*:basis-1/5 not-big:*:gap-0 not-big:*:py-0 *:min-w-0 *:px-0 *:text-xs big:gap-2 big:landscape:flex-wrap big:landscape:*:h-24 big:landscape:*:max-w-1/4 big:landscape:*:basis-1/5 big:landscape:*:text-sm"
            choices={THEME_IDS.map((value) => ({ value, disabled: !IS_BROWSER, label: <EditionLabel id={value} /> }))}
            value={options.town ? null : options.theme}
            onChange={(theme) => onChange({ ...setup, townId: undefined, options: { ...options, theme: theme! } })}
          />
          <LineupButton
            class="shrink-0 big:landscape:py-2 big:landscape:text-sm"
            token={({ token }, seat) => <MonopolyToken id={token} seat={seat} class="size-8 big:size-10" />}
          />
          <RulesButton class="shrink-0 py-0 big:landscape:min-h-14">
            <Picture name="emoji:scroll" class="size-7" />
            <span class={`flex-1 text-start ${summary.length > LONG_SUMMARY ? "text-xs/3.5" : ""}`}>{summary}</span>
          </RulesButton>
          <div class="flex shrink-0 gap-2 *:h-13 *:flex-auto *:px-2 big:*:h-16 big:landscape:flex-wrap big:landscape:*:h-[clamp(2.75rem,7dvh,3.5rem)] big:landscape:*:basis-2/5">
            <StartButton kind="primary" icon="lucide:play" class="text-2xl" onStart={() => onStart(setup)}>
              {t("monopoly.setup.play")}
            </StartButton>
            {!options.junior && (
              <StartButton class="gap-1 px-1.5" onStart={() => onStart(asJunior(setup))}>
                <Picture name="emoji:teddy-bear" class="size-7 big:size-10" />
                {t("monopoly.preset.junior.name")}
              </StartButton>
            )}
            {online && <StartOnlineButtons class="px-2" />}
          </div>
          <noscript class="text-center font-bold">{t("monopoly.setup.needsScript")}</noscript>
        </div>
      </BoardLayout>
      {browsing && (
        <GamesDialog
          towns={<TownList theme={options.theme} onChoose={chooseTown} />}
          onOpen={onOpen}
          onClose={() => setBrowsing(false)}
        />
      )}
    </SetupShell>
  );
}
