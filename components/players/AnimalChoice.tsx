import type { JSX } from "preact";
import { type Animal, ANIMALS } from "../../lib/players/animals.ts";
import { t } from "../platform/messages.ts";
import { Choices } from "../ui/Fields.tsx";
import { AnimalPicture } from "./AnimalPicture.tsx";

interface AnimalChoiceProps {
  legend: string;
  value: Animal;
  /** Other people's, which can't be chosen. */
  taken?: (Animal | null)[];
  onChange(animal: Animal): void;
}

export function AnimalChoice({ taken = [], ...field }: AnimalChoiceProps): JSX.Element {
  const choices = ANIMALS.map((animal) => ({
    value: animal,
    disabled: animal !== field.value && taken.includes(animal),
    label: (
      <>
        <AnimalPicture animal={animal} class="size-9" />
        <span class="sr-only">{t(`room.animal.${animal}`)}</span>
      </>
    ),
  }));
  return <Choices {...field} class="grid grid-cols-6 gap-1 *:px-0" choices={choices} />;
}
