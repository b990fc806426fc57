import type { JSX } from "preact";
import { candyLand } from "../../../lib/candyland/game.ts";
import type { CandyLandEntrant, CandyLandSetup } from "../../../lib/candyland/saves.ts";
import { t } from "../../platform/messages.ts";
import {
  LineupButton,
  PlayersFields,
  RulesButton,
  SetupShell,
  StartButton,
  StartOnlineButtons,
} from "../../turns/SetupShell.tsx";
import { Button } from "../../ui/Button.tsx";
import { MuteButton } from "../../ui/GameFrame.tsx";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { CandyPicture, GingerbreadToken } from "../Art.tsx";
import { BoardArea } from "../board/Board.tsx";
import { CandyLandPreview } from "../board/Preview.tsx";
import { OtherGamesButton } from "../OtherGames.tsx";
import { describeOptions, ENDING_ART, OptionsFields } from "./OptionsFields.tsx";
import { forLittleOnes, racersOf, withNewEntrant, withNextToken } from "./setup.ts";

interface RacersProps {
  entrants: CandyLandEntrant[];
  onChange(next: CandyLandEntrant[]): void;
}

function Racers({ entrants, onChange }: RacersProps): JSX.Element {
  const change = (seat: number, fields: Partial<CandyLandEntrant>): void =>
    onChange(entrants.with(seat, { ...entrants[seat], ...fields }));
  const token = (seat: number): JSX.Element => (
    <Button
      class="shrink-0 p-0.5"
      aria-label={t("candyland.setup.changeTokenOf", { number: seat + 1, token: entrants[seat].token })}
      title={t("candyland.setup.changeToken")}
      data-repeatable
      onClick={() => onChange(withNextToken(entrants, seat))}
    >
      <GingerbreadToken id={entrants[seat].token} class="size-11" />
    </Button>
  );
  const kind = (seat: number): JSX.Element => {
    const { computer } = entrants[seat];
    return (
      <Button
        class="shrink-0 p-1"
        aria-label={t("candyland.setup.isComputer", { number: seat + 1 })}
        aria-pressed={computer}
        title={t(computer ? "candyland.setup.computer" : "candyland.setup.person")}
        onClick={() => change(seat, { computer: !computer })}
      >
        <Picture name={computer ? "emoji:robot" : "emoji:child"} />
      </Button>
    );
  };
  const drawTwo = (seat: number): JSX.Element => {
    const { drawsTwo = false, computer } = entrants[seat];
    return (
      <Button
        class="shrink-0 p-1"
        title={t("candyland.drawTwo.name")}
        aria-label={t("candyland.setup.drawsTwo", { name: racersOf(entrants)[seat].name })}
        aria-pressed={drawsTwo && !computer}
        disabled={computer}
        onClick={() => change(seat, { drawsTwo: !drawsTwo })}
      >
        <CandyPicture name={drawsTwo && !computer ? "two-cards" : "one-card"} class="size-8" />
      </Button>
    );
  };
  return (
    <>
      <PlayersFields
        compact
        beside={drawTwo}
        token={token}
        kind={kind}
        onName={(seat, name) => change(seat, { name })}
        onSeat={(seat, profile) => change(seat, { name: "", computer: false, profile })}
        onAdd={(profile) => onChange(withNewEntrant(entrants, profile))}
        onRemove={(seat) => onChange(entrants.toSpliced(seat, 1))}
      />
      <p class="mt-3 text-sm text-soft">{t("candyland.setup.playersHint")}</p>
      <p class="mt-1 flex items-center gap-1.5 text-sm text-soft">
        <CandyPicture name="two-cards" class="size-6" />
        {t("candyland.drawTwo.name")}
      </p>
    </>
  );
}

interface SetupScreenProps {
  /** Whether the site has online tables. */
  online: boolean;
  setup: CandyLandSetup;
  onChange(setup: CandyLandSetup): void;
  onStart(setup: CandyLandSetup): void;
}

export function CandyLandSetupScreen({ online, setup, onChange, onStart }: SetupScreenProps): JSX.Element {
  const { entrants, options } = setup;
  return (
    <SetupShell
      game="candyland"
      seats={candyLand.seats}
      setup={setup}
      players={racersOf(entrants)}
      playersFields={<Racers entrants={entrants} onChange={(entrants) => onChange({ ...setup, entrants })} />}
      rulesFields={<OptionsFields options={options} onChange={(options) => onChange({ ...setup, options })} />}
      tools={
        <>
          <OtherGamesButton />
          <MuteButton />
        </>
      }
      class="flex flex-col landscape:flex-row"
    >
      <BoardArea>
        <CandyLandPreview
          board={options.board}
          tokens={entrants.map(({ token }) => token)}
          class="absolute size-full"
        />
      </BoardArea>
      <div class="mx-auto flex w-full max-w-xl shrink-0 flex-col justify-center gap-3 p-3 pb-5 landscape:w-76 short:gap-2 short:py-1 big:gap-4 big:py-6 big:landscape:w-100 big:landscape:pe-6">
        <div class="hidden text-center big:block">
          <h2 class="text-3xl text-accent-ink">{t("candyland.setup.heading")}</h2>
          <p class="mt-1 text-lg text-soft">{t("candyland.setup.about")}</p>
        </div>
        <LineupButton
          class="big:text-sm"
          token={({ token }) => <GingerbreadToken id={token} class="h-11 max-w-full big:h-16" />}
        />
        <RulesButton class="min-h-12 py-0.5 leading-tight big:min-h-16">
          <CandyPicture name={ENDING_ART[options.ending]} class="size-9 shrink-0 big:size-12" />
          <span class="flex-1 text-start">{describeOptions(options)}</span>
        </RulesButton>
        <div class="grid grid-cols-2 gap-3 *:min-h-20 landscape:grid-cols-1 short:gap-2 short:*:min-h-12 short:*:py-0">
          <StartButton kind="primary" class="px-2 text-3xl" onStart={() => onStart(setup)}>
            <Icon name="lucide:play" class="size-7" />
            {t("candyland.setup.play")}
          </StartButton>
          <StartButton class="gap-1 px-2" onStart={() => onStart(forLittleOnes(setup))}>
            <Picture name="emoji:teddy-bear" class="size-11" />
            <span class="text-start text-lg leading-none">
              {t("candyland.setup.littleOnes")}
              <span class="mt-1 block font-sans text-xs font-bold text-soft">
                {t("candyland.setup.littleOnesHint")}
              </span>
            </span>
          </StartButton>
        </div>
        {online && (
          <div class="flex gap-2 *:flex-1">
            <StartOnlineButtons class="px-2" />
          </div>
        )}
        <noscript class="text-center font-bold">{t("candyland.setup.needsScript")}</noscript>
      </div>
    </SetupShell>
  );
}
