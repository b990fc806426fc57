import type { JSX } from "preact";
import type { Animal } from "../../lib/players/animals.ts";
import { Picture, type PictureName } from "../ui/Picture.tsx";

const PICTURES: Record<Animal, PictureName> = {
  Fox: "emoji:fox",
  Panda: "emoji:panda",
  Frog: "emoji:frog",
  Owl: "emoji:owl",
  Tiger: "emoji:tiger-face",
  Rabbit: "emoji:rabbit-face",
  Penguin: "emoji:penguin",
  Koala: "emoji:koala",
  Lion: "emoji:lion",
  Turtle: "emoji:turtle",
  Octopus: "emoji:octopus",
  Bee: "emoji:honeybee",
  Unicorn: "emoji:unicorn",
  Cat: "emoji:cat-face",
  Dog: "emoji:dog-face",
  Whale: "emoji:spouting-whale",
  Monkey: "emoji:monkey-face",
  Hedgehog: "emoji:hedgehog",
  Butterfly: "emoji:butterfly",
  Dragon: "emoji:dragon-face",
  Bear: "emoji:bear",
  Duck: "emoji:duck",
  Crab: "emoji:crab",
  Ladybird: "emoji:lady-beetle",
};

interface AnimalPictureProps {
  animal: Animal;
  /** Its player is not connected. */
  away?: boolean;
  class?: string;
}

export function AnimalPicture({ animal, away, class: classes = "size-8" }: AnimalPictureProps): JSX.Element {
  return <Picture name={PICTURES[animal]} class={`${classes} ${away ? "opacity-40 grayscale" : ""}`} />;
}
