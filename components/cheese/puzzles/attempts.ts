// A player's moves in each puzzle that they have begun.
import { type CheesePlayer, idsOf } from "../../../lib/cheese/players.ts";
import { ATTEMPT_FORMAT, type PuzzleAttempt } from "../../../lib/cheese/saves.ts";
import { type SaveEntry, SaveList } from "../../platform/storage.ts";
import { SHARED_PREFIX } from "../level_names.ts";

const attempts = new SaveList(ATTEMPT_FORMAT);

/** Where saves may still hold the one attempt that all of a player's own and shared levels had between them. */
const ONE_FOR_ALL = "shared";

/** The first is the one to write. */
function entriesOf(owner: CheesePlayer, name: string): SaveEntry<PuzzleAttempt>[] {
  const names = name.startsWith(SHARED_PREFIX) ? [name, ONE_FOR_ALL] : [name];
  return names.flatMap((name) => idsOf(owner).map((id) => attempts.at(`${id}/${name}`)));
}

/** Every edit makes another level, so without a limit the attempts at old versions would fill the storage. */
const MOST_SHARED = 100;

function forgetOldestShared(owner: CheesePlayer): void {
  const shared = attempts.all().filter(({ id }) => id.startsWith(`${owner.id}/${SHARED_PREFIX}`));
  for (const { id } of shared.sort((a, b) => b.value.savedAt - a.value.savedAt).slice(MOST_SHARED)) {
    attempts.at(id).remove();
  }
}

export function savedAttempt(owner: CheesePlayer, name: string): PuzzleAttempt | undefined {
  const saved = entriesOf(owner, name).flatMap((entry) => entry.read() ?? []);
  return saved.filter(({ puzzle }) => puzzle === name).sort((a, b) => b.savedAt - a.savedAt)[0];
}

export function saveAttempt(owner: CheesePlayer, attempt: PuzzleAttempt): void {
  const [entry] = entriesOf(owner, attempt.puzzle);
  const isNewlyShared = attempt.puzzle.startsWith(SHARED_PREFIX) && !entry.read();
  if (entry.write(attempt) && isNewlyShared) forgetOldestShared(owner);
}

export function forgetAttempt(owner: CheesePlayer, name: string): void {
  for (const entry of entriesOf(owner, name)) if (entry.read()?.puzzle === name) entry.remove();
}

export function forgetAttemptsOf(owner: CheesePlayer): void {
  for (const { id } of attempts.all()) if (idsOf(owner).includes(id.split("/")[0])) attempts.at(id).remove();
}
