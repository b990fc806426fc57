// Who is asking. There are no accounts, so a person is known by a secret that they hold.

/** A hash of the Bearer token or of the browser's cookie. Null for a stranger. */
export type Caller = string | null;

/** Who may play a seat, or have a place in a room. Both are hashes of secrets. */
export interface Holder {
  token: string;
  browser: string;
}

/** The callers who are at a table or in a room. It is kept apart, so it never changes the version. */
export interface Attendance {
  present: readonly string[];
  /** Those present, and those who were a moment ago, so that a reload costs nobody their role. */
  recent: readonly string[];
}

export function holds(caller: Caller, place: { holder: Holder | null } | undefined): boolean {
  return caller !== null && (place?.holder?.token === caller || place?.holder?.browser === caller);
}

export function isOneOf(holder: Holder, callers: readonly Caller[]): boolean {
  return callers.includes(holder.token) || callers.includes(holder.browser);
}
