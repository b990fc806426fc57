import type { JSX } from "preact";
import type { Profile } from "../../lib/players/profiles.ts";
import { Picture } from "../ui/Picture.tsx";
import { AnimalPicture } from "./AnimalPicture.tsx";

/** A newcomer is still in the egg. */
export function Face({ profile: { animal }, class: classes }: { profile: Profile; class?: string }): JSX.Element {
  return animal
    ? <AnimalPicture animal={animal} class={classes} />
    : <Picture name="emoji:hatching-chick" class={classes} />;
}
