import type { JSX } from "preact";
import type { Profile } from "../../lib/players/profiles.ts";
import type { Player } from "../../lib/turns/player.ts";
import { t } from "../platform/messages.ts";
import { Icon, Picture } from "../ui/Picture.tsx";
import { AnimalPicture } from "./AnimalPicture.tsx";
import { profileWithId } from "./profiles.ts";

/** A newcomer is still in the egg. */
export function Face({ profile: { animal }, class: classes }: { profile: Profile; class?: string }): JSX.Element {
  return animal
    ? <AnimalPicture animal={animal} class={classes} />
    : <Picture name="emoji:hatching-chick" class={classes} />;
}

type SeatedPlayer = Pick<Player, "name" | "bot" | "animal" | "profile">;

/** The animal of whoever is in a seat, here or at a table. A guest or a bot has none. */
export function PlayerAnimal({ player, class: classes }: { player: SeatedPlayer; class: string }): JSX.Element | null {
  const animal = player.animal ?? profileWithId(player.profile)?.animal;
  return animal ? <AnimalPicture animal={animal} class={classes} /> : null;
}

/** A name on one line, marked if the computer plays it. */
export function PlayerLabel({ player }: { player: SeatedPlayer }): JSX.Element {
  return (
    <span class="flex max-w-full min-w-0 items-center gap-0.5">
      {player.bot && <Icon name="lucide:bot" class="size-[1.15em]" />}
      <PlayerAnimal player={player} class="size-[1.5em]" />
      <bdi class="truncate">{player.name}</bdi>
      {player.bot && <span class="sr-only">{t("turns.isComputer")}</span>}
    </span>
  );
}
