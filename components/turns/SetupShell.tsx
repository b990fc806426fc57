// A turn game's set-up screen. The game lays out the buttons from here inside `SetupShell`, which owns their dialogs.
import { IS_BROWSER } from "fresh/runtime";
import { type ComponentChildren, type ComponentProps, createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { GameId } from "../../lib/games.ts";
import { type Player, repeatedNames } from "../../lib/turns/player.ts";
import type { Entrant, Setup } from "../../lib/turns/saves.ts";
import { t } from "../platform/messages.ts";
import { Face, PlayerLabel } from "../players/Face.tsx";
import { profiles, profileWithId } from "../players/profiles.ts";
import { PlayOnlineButton } from "../tables/PlayOnlineButton.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NameField } from "../ui/Fields.tsx";
import { GameFrame } from "../ui/GameFrame.tsx";
import { Icon } from "../ui/Picture.tsx";
import { SeatFaces } from "./SeatFaces.tsx";

type Section = "players" | "rules";

interface Lineup {
  game: GameId;
  seats: { min: number; max: number };
  setup: Setup<Entrant, unknown>;
  /** The entrants as they would play. */
  players: Player[];
}

interface SetupShellProps extends Lineup {
  /** The contents of the two dialogs. The first is built round `PlayersFields`. */
  playersFields: ComponentChildren;
  rulesFields: ComponentChildren;
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

const Shell = createContext<Lineup & { edit(section: Section): void; mayStart(): boolean }>(null!);

export function SetupShell(props: SetupShellProps): JSX.Element {
  const { playersFields, rulesFields, tools, class: classes, children, ...lineup } = props;
  const [editing, edit] = useState<Section | null>(null);
  const close = (): void => edit(null);
  const namesRepeat = repeatedNames(lineup.players.map(({ name }) => name)).includes(true);
  const mayStart = (): boolean => {
    if (namesRepeat) edit("players");
    return !namesRepeat;
  };
  const done = (
    <Button kind="primary" icon="lucide:check" disabled={editing === "players" && namesRepeat} onClick={close}>
      {t("ui.done")}
    </Button>
  );
  return (
    <Shell.Provider value={{ ...lineup, edit, mayStart }}>
      <GameFrame betweenGames title={t(`ui.game.${lineup.game}`)} tools={tools} class={classes}>
        {children}
        {editing && (
          <Dialog title={t(`turns.${editing}`)} onClose={close} actions={done}>
            {editing === "players" ? playersFields : rulesFields}
          </Dialog>
        )}
      </GameFrame>
    </Shell.Provider>
  );
}

const PENCIL = <Icon name="lucide:pencil" class="size-5 text-accent-ink" />;

/** Shows who is playing, and opens the Players dialog. */
export function LineupButton(props: { token(player: Player, seat: number): JSX.Element; class: string }): JSX.Element {
  const { players, edit } = useContext(Shell);
  return (
    <Button
      class={`gap-0.5 px-2 font-sans text-xs font-bold ${props.class}`}
      disabled={!IS_BROWSER}
      onClick={() => edit("players")}
    >
      <span class="sr-only">{t("turns.changePlayers")}</span>
      {players.map((player, seat) => (
        <span key={seat} class="flex min-w-0 flex-1 flex-col items-center">
          {props.token(player, seat)}
          <PlayerLabel player={player} />
        </span>
      ))}
      {PENCIL}
    </Button>
  );
}

/** Sums up the rules in its children, and opens the Rules dialog. */
export function RulesButton(props: { class: string; children: ComponentChildren }): JSX.Element {
  const { edit } = useContext(Shell);
  return (
    <Button
      class={`px-2 text-sm big:text-base ${props.class}`}
      disabled={!IS_BROWSER}
      onClick={() => edit("rules")}
    >
      <span class="sr-only">{t("turns.changeRules")}</span>
      {props.children}
      {PENCIL}
    </Button>
  );
}

/** Starts a game on this device, once no two players have the same name. */
export function StartButton({ onStart, ...button }: ComponentProps<typeof Button> & { onStart(): void }): JSX.Element {
  const { mayStart } = useContext(Shell);
  return <Button disabled={!IS_BROWSER} onClick={() => mayStart() && onStart()} {...button} />;
}

/** A screen that is wide enough to be a TV is offered that too. */
export function StartOnlineButtons({ class: classes = "" }: { class?: string }): JSX.Element {
  const { game, seats, setup, players, mayStart } = useContext(Shell);
  const table = { game, players, ...setup, mostSeats: seats.max, mayStart };
  return (
    <>
      <PlayOnlineButton {...table} class={classes} />
      <PlayOnlineButton {...table} onTv class={`hidden big:landscape:flex ${classes}`} />
    </>
  );
}

interface PlayersFieldsProps {
  /** The button that changes a seat's token. */
  token(seat: number): JSX.Element;
  /** The control that makes a seat a person's or the computer's. */
  kind(seat: number): JSX.Element;
  /** A control for anyone's seat, after their name. */
  beside?(seat: number): ComponentChildren;
  /** Anything that opens below a seat's row. */
  below?(seat: number): ComponentChildren;
  /** Tightens the rows, to fit a wide `kind`. */
  compact?: boolean;
  onName(seat: number, name: string): void;
  /** Gives a seat to someone of this device, or with no `profile` to a guest. */
  onSeat(seat: number, profile?: string): void;
  onAdd(profile?: string): void;
  onRemove(seat: number): void;
}

export function PlayersFields(
  { token, kind, beside, below, compact, onName, onSeat, onAdd, onRemove }: PlayersFieldsProps,
): JSX.Element {
  const { game, seats, setup: { entrants }, players } = useContext(Shell);
  const list = useRef<HTMLOListElement>(null);
  const taken = repeatedNames(players.map(({ name }) => name));
  const full = entrants.length >= seats.max;
  const remove = (seat: number): void => {
    // The button that was pressed may be about to go.
    list.current!.focus();
    onRemove(seat);
  };
  const toggle = (id: string): void => {
    const own = players.findIndex(({ profile }) => profile === id);
    if (own >= 0) return entrants.length > seats.min ? onRemove(own) : onSeat(own);
    const free = players.findIndex(({ unnamed, bot, profile }) => unnamed && !bot && !profileWithId(profile)?.animal);
    if (free >= 0) onSeat(free, id);
    else if (!full) onAdd(id);
    else onSeat(Math.max(0, players.findLastIndex(({ profile }) => !profile)), id);
  };
  const person = (seat: number): JSX.Element => {
    const profile = profileWithId(players[seat].profile);
    if (profile?.animal) {
      return (
        <p class="flex min-w-0 flex-1 items-center gap-2 ps-1 font-display text-lg">
          <Face profile={profile} class="size-9" />
          <bdi class="truncate">{players[seat].name}</bdi>
          {taken[seat] && <span role="alert" class="font-sans text-sm font-bold text-bad">{t("ui.nameTaken")}</span>}
        </p>
      );
    }
    return (
      <>
        <NameField
          class={`w-0 flex-1 ${compact ? "px-2" : ""}`}
          aria-label={t("turns.playerName", { number: seat + 1 })}
          placeholder={players[seat].name}
          value={entrants[seat].name}
          taken={taken[seat]}
          onName={(name) => onName(seat, name)}
        />
        {kind(seat)}
      </>
    );
  };
  return (
    <div class="flex flex-col gap-3">
      <SeatFaces game={game} players={players} onTap={toggle} />
      <ol ref={list} tabIndex={-1} class="flex flex-col gap-2 outline-none">
        {entrants.map((_, seat) => (
          <li key={seat} class="flex flex-col gap-2">
            <div class={`flex flex-wrap items-center ${compact ? "gap-1" : "gap-1.5"}`}>
              {token(seat)}
              {person(seat)}
              {beside?.(seat)}
              <IconButton
                icon="lucide:trash-2"
                class={compact ? "-me-3" : ""}
                label={t("turns.removePlayer", { number: seat + 1 })}
                disabled={entrants.length <= seats.min}
                onClick={() => remove(seat)}
              />
            </div>
            {below?.(seat)}
          </li>
        ))}
      </ol>
      <Button icon="lucide:plus" aria-disabled={full} data-repeatable onClick={() => full || onAdd()}>
        {t(profiles.value.some(({ animal }) => animal) ? "turns.addGuest" : "turns.addPlayer")}
      </Button>
    </div>
  );
}
