import { type Message, message } from "../messages/message.ts";
import type { Translator } from "../messages/translator.ts";
import { type Caller, type Holder, holds } from "../online/caller.ts";
import { reject } from "../online/rejection.ts";
import { type Animal, ANIMALS } from "../players/animals.ts";
import { pick, type Random, seededRandom } from "../random/mod.ts";
import { ok } from "../result.ts";
import { isSameName, unusedName } from "../turns/player.ts";
import { type Member, type Room, type RoomChange, withMember } from "./room.ts";
import { withoutParticipant, withParticipant } from "./rounds.ts";

const MOST_PLAYERS = 60;

// deno-fmt-ignore
const ADJECTIVES = [
  "brave", "jolly", "clever", "sunny", "lucky", "kind", "bouncy", "mighty", "cosy", "merry", "zippy", "gentle", "bright",
] as const;

/** Either kind of name may be the one on show, so a new name must differ from both. */
function namesOf(members: Member[]): string[] {
  return members.flatMap(({ typedName, madeUpName }) => [typedName, madeUpName]);
}

function makeUpName(animal: Animal, player: number, taken: string[], translator: Translator): string {
  const names = ADJECTIVES.map((_, index) => ADJECTIVES[(player + index) % ADJECTIVES.length])
    .map((adjective) =>
      translator.text(message(`madeUpName.${adjective}`, { animal: message(`room.animal.${animal}`) }))
    );
  return names.find((name) => !taken.some((other) => isSameName(other, name))) ?? unusedName(names[0], taken);
}

/** One of those that fewest players have. A class arrives all at once, so the page suggests one at random. */
export function rareAnimal({ members }: Room, random: Random): Animal {
  const count = (animal: string): number => members.filter((member) => member.animal === animal).length;
  const fewest = Math.min(...ANIMALS.map(count));
  return pick(random, ANIMALS.filter((animal) => count(animal) === fewest));
}

/** Why nobody can join now, if there is a reason. */
export function joinRefusal({ locked, members }: { locked: boolean; members: unknown[] }): Message | null {
  if (locked) return message("room.locked");
  return members.length < MOST_PLAYERS ? null : message("room.full", { most: MOST_PLAYERS });
}

interface Arrival {
  name?: string;
  animal?: Animal;
  /** One browser is one player, however many of its tabs ask. */
  fromBrowser: boolean;
  /** A made-up name is in its owner's language, and is then the same for everyone, like any other. */
  translator: Translator;
}

/** A request that is sent again, because its answer was lost, comes with the same token and gets the same player. */
export function admit(room: Room, holder: Holder, { name = "", animal, fromBrowser, translator }: Arrival): RoomChange {
  const known = room.members.find((member) =>
    member.holder.token === holder.token || fromBrowser && member.holder.browser === holder.browser
  );
  if (known) return ok(withMember(room, known.player, { holder }));
  const closed = joinRefusal(room);
  if (closed) return reject("too-late", closed);

  const [player, taken] = [room.joined + 1, namesOf(room.members)];
  const typedName = room.madeUpNames ? "" : unusedName(name, taken);
  animal ??= rareAnimal(room, seededRandom(player));
  const madeUpName = makeUpName(animal, player, taken, translator);
  const member: Member = { player, holder, typedName, madeUpName, animal, aid: "none", points: 0 };
  const removed = room.removed.filter(({ token, browser }) => token !== holder.token && browser !== holder.browser);
  return ok(withParticipant({ ...room, removed, joined: player, members: [...room.members, member] }, member));
}

/** Changes whichever name is on show. */
export function renameMember(room: Room, player: number, name: string): Room {
  const unused = unusedName(name, namesOf(room.members.filter((other) => other.player !== player)));
  return withMember(room, player, room.madeUpNames ? { madeUpName: unused, typedName: unused } : { typedName: unused });
}

/** `caller` is the host, or the player themselves, who needs no telling. */
export function removeMember(room: Room, player: number, caller: Caller): Room {
  const member = room.members.find((member) => member.player === player)!;
  const removed = holds(caller, member) ? room.removed : [...room.removed, member.holder].slice(-MOST_PLAYERS);
  const { [player]: _, ...cancelledCodes } = room.cancelledCodes;
  const members = room.members.filter((other) => other !== member);
  return withoutParticipant({ ...room, removed, cancelledCodes, members }, player);
}
