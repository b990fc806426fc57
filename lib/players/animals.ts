// deno-fmt-ignore
export const ANIMALS = [
  "Fox", "Panda", "Frog", "Owl", "Tiger", "Rabbit", "Penguin", "Koala", "Lion", "Turtle", "Octopus", "Bee",
  "Unicorn", "Cat", "Dog", "Whale", "Monkey", "Hedgehog", "Butterfly", "Dragon", "Bear", "Duck", "Crab", "Ladybird",
] as const;
export type Animal = typeof ANIMALS[number];
