import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Profile } from "../../lib/players/profiles.ts";
import type { PublicSeat, TableAnswer } from "../../lib/tables/answer.ts";
import { TABLE_NAME_FORMAT } from "../../lib/tables/stored.ts";
import { isSameName, visibleName } from "../../lib/turns/player.ts";
import { RefusalText, useRefusal } from "../online/Refusal.tsx";
import { t } from "../platform/messages.ts";
import { persistedSignal } from "../platform/storage.ts";
import { Face } from "../players/Face.tsx";
import { FaceButton } from "../players/PlayerSwitch.tsx";
import { currentProfile, profileName, profiles } from "../players/profiles.ts";
import { Button } from "../ui/Button.tsx";
import { Choices, NameField } from "../ui/Fields.tsx";
import type { TableProps } from "./table_game.ts";

const lastName = persistedSignal(TABLE_NAME_FORMAT, "");

/** The open seats that differ: each that has a name, and the first that has none. */
function seatsOnOffer({ players, host }: TableAnswer): PublicSeat[] {
  const open = players.filter(({ open, forHost }) => open && (host || !forHost));
  const unnamed = open.find(({ name, forHost }) => !name && forHost) ?? open.find(({ name }) => !name);
  return open.filter((seat) => seat.name || seat === unnamed);
}

/** Undefined where a wrong guess would put someone in another player's game. */
function likeliestSeat(offered: PublicSeat[], { status, freed }: TableAnswer, knownAs: string): PublicSeat | undefined {
  const isSomeones = ({ expected }: PublicSeat): boolean => expected || status !== "waiting";
  return offered.find(({ forHost }) => forHost) ??
    offered.find(({ name }) => name && isSameName(name, freed ?? knownAs)) ??
    offered.find(({ name }) => !name) ??
    offered.find((seat) => !isSomeones(seat));
}

/** This device's people. A child who can't read says who is sitting down by tapping their animal. */
function WhoSits(props: { people: Profile[]; chosen?: Profile; onTap(profile: Profile): void }): JSX.Element {
  return (
    <ul class="grid grid-cols-4 gap-2" aria-label={t("players.title")}>
      {props.people.map((profile) => (
        <li key={profile.id}>
          <FaceButton
            name={profileName(profile)}
            pressed={profile === props.chosen}
            onClick={() => props.onTap(profile)}
          >
            <Face profile={profile} class="size-10" />
          </FaceButton>
        </li>
      ))}
    </ul>
  );
}

export function JoinForm({ connection, look, onSeated }: TableProps & { onSeated?(): void }): JSX.Element {
  const answer = connection.answer.value;
  const { seats, players, status } = answer;
  const firstOnDevice = seats.length === 0;
  const profile = currentProfile.value;
  const [newcomerName] = useState(lastName.value);
  const knownAs = !firstOnDevice ? "" : profile.animal ? profileName(profile) : newcomerName;
  const [chosenSeat, setChosenSeat] = useState<number | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [chosenPiece, setChosenPiece] = useState<string | null>(null);
  const [sending, setSending] = useState(false);
  const [refusal, attempt] = useRefusal();

  const offered = seatsOnOffer(answer);
  if (offered.length === 0) return <p>{t("tablePage.join.lastSeatKept")}</p>;
  const seat = offered.find(({ seat }) => seat === chosenSeat) ?? likeliestSeat(offered, answer, typed ?? knownAs);
  // A name that the host only guessed at gives way to the player's own.
  const isGuess = status === "waiting" && !seat?.expected && chosenSeat === null && profile.animal !== null;
  const name = typed ?? (seat ? (isGuess ? knownAs || seat.name : seat.name || knownAs) : "");

  // In mid-game an open seat is still somebody's, with its name and its piece.
  const others = players.filter((other) => other !== seat && (!other.open || status !== "waiting"));
  const isTaken = (id: string): boolean => others.some(({ piece, bot }) => piece === id && !bot);
  const piece = chosenPiece && !isTaken(chosenPiece) ? chosenPiece : seat?.piece ?? "";
  const pieceName = look.pieces.find(({ id }) => id === piece)?.name;

  const unseated = profiles.value.filter((one) =>
    one.animal && !others.some((other) => isSameName(other.name, profileName(one)))
  );
  const sitter = unseated.find((one) => isSameName(profileName(one), name));
  const nameIsTaken = !sending && visibleName(name) !== "" && others.some((other) => isSameName(other.name, name));

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setSending(true);
    // A child who can't type yet goes by the piece's name. Any unnamed seat will do, if another guest is quicker.
    const claim = { name: visibleName(name) || pieceName!, piece, seat: seat!.name ? seat!.seat : undefined };
    if (!await attempt(connection.sit({ ...claim, animal: sitter?.animal ?? undefined }))) return setSending(false);
    if (firstOnDevice && !profile.animal) lastName.value = visibleName(name);
    onSeated?.();
  };
  const rename = (name: string): void => {
    // In mid-game, changing the name must not change whose game is taken over.
    if (seat && status !== "waiting") setChosenSeat(seat.seat);
    setTyped(name);
  };
  const chooseSeat = (seat: number): void => {
    setChosenSeat(seat);
    setTyped(null);
    setChosenPiece(null);
  };
  return (
    <form class="flex flex-col gap-3" onSubmit={submit}>
      {(offered.length > 1 || offered[0].expected || status !== "waiting") && (
        <Choices
          legend={t("tablePage.join.whose")}
          class="grid grid-cols-2 gap-1.5"
          value={seat?.seat ?? -1}
          onChange={chooseSeat}
          choices={offered.map(({ seat, name, forHost }) => ({
            value: seat,
            disabled: !IS_BROWSER,
            label: (
              <bdi class="max-w-full truncate">
                {name || (forHost ? t("tablePage.join.host") : t("tablePage.join.someoneElse"))}
              </bdi>
            ),
          }))}
        />
      )}
      {offered.some(({ expected }) => expected) && <p class="text-sm text-soft">{t("tablePage.join.expected")}</p>}
      {unseated.length > (firstOnDevice ? 1 : 0) && (
        <WhoSits
          people={unseated}
          chosen={sitter}
          onTap={(one) => rename(profileName(one))}
        />
      )}
      <label class="flex flex-col gap-1 font-display font-medium">
        {t("ui.name")}
        <NameField
          class="font-sans"
          placeholder={pieceName}
          disabled={!IS_BROWSER}
          value={name}
          taken={nameIsTaken}
          onName={rename}
        />
      </label>
      <Choices
        legend={t("tablePage.join.token")}
        class={`grid gap-1.5 *:px-0 ${look.pieces.length > 6 ? "grid-cols-4" : "grid-cols-6"}`}
        value={piece}
        onChange={setChosenPiece}
        choices={look.pieces.map(({ id, name }) => ({
          value: id,
          disabled: !IS_BROWSER || isTaken(id),
          label: [<look.Piece key="piece" id={id} class="size-10" />, <span key="name" class="sr-only">{name}</span>],
        }))}
      />
      <RefusalText reason={refusal} />
      <Button type="submit" kind="primary" large disabled={!IS_BROWSER || sending || !seat || nameIsTaken}>
        {t("tablePage.join.sit")}
      </Button>
    </form>
  );
}
