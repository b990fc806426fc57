// The browser bundle defines this; the server learns it from the snapshot.
declare const FRESH_BUILD_ID: string | undefined;

export const BUILD_ID_PARAMETER = "__frsh_c";

export let BUILD_ID: string = typeof FRESH_BUILD_ID === "string" ? FRESH_BUILD_ID : "unbuilt";

export function setBuildId(id: string): void {
  BUILD_ID = id;
}
