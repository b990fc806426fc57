// The one user of the browser's history, so that Back closes an open dialog before it leaves the screen.
//
// A dialog adds an entry for Back to take. Closing it by a button leaves that entry, since going back is asynchronous
// and would cancel a navigation that the same button began. Back then passes through the spare entry.

interface Entry {
  /** The address of the screen that this one was opened from, if it is in this page. */
  from?: string;
  /** It was added for a dialog. */
  forDialog?: boolean;
  /** The next entry was added for a dialog. */
  belowDialog?: boolean;
}

const dialogs: (() => void)[] = [];
const listeners = new Set<() => void>();
/** Where the page was before the last step through the history. Undefined until the history is first used. */
let current: { entry: Entry; address: string } | undefined;
/** A game pauses as its page goes. An entry added for that dialog would outlive the page, and swallow a Back. */
let isLeaving = false;

function write(method: "pushState" | "replaceState", entry: Entry, address: string): void {
  history[method](entry, "", address);
  current = { entry, address: location.href };
}

function currentEntry(): Entry {
  if (!current) {
    // Fresh marks the first entry as its own, and would reload the page on coming back to it.
    const { from, forDialog, belowDialog }: Entry = history.state ?? {};
    write("replaceState", { from, forDialog, belowDialog }, location.href);
    addEventListener("popstate", onStep);
  }
  return current!.entry;
}

function addDialogEntry(): void {
  const entry = currentEntry();
  if (dialogs.length === 0 || entry.forDialog || isLeaving) return;
  write("replaceState", { ...entry, belowDialog: true }, location.href);
  write("pushState", { from: entry.from, forDialog: true }, location.href);
}

function onStep(): void {
  const left = current!;
  const entry: Entry = history.state ?? {};
  current = { entry, address: location.href };
  if (left.entry.forDialog && entry.belowDialog && entry.from === left.entry.from) {
    // The address may have changed since the dialog's entry was added.
    write("replaceState", entry, left.address);
    if (dialogs.length === 0) return history.back();
    dialogs.at(-1)!();
    // By then that dialog has gone, and any that is still open needs an entry again.
    setTimeout(addDialogEntry);
  } else {
    for (const listener of listeners) listener();
  }
}

if (typeof document !== "undefined") {
  // A page that is reloaded on a spare entry must pass through it too.
  if (history.state?.forDialog) currentEntry();
  addEventListener("pagehide", () => isLeaving = true);
  addEventListener("pageshow", () => {
    isLeaving = false;
    if (dialogs.length > 0) addDialogEntry();
  });
}

/** Has Back call `close` while this is the topmost dialog. Returns the function that stops it. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** Calls back when Back or Forward leads to another screen of this page. Returns the function that stops it. */
export function onHistoryStep(listener: () => void): () => void {
  currentEntry();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Opens another screen of this page, from which Back returns. */
export function pushAddress(address: string): void {
  write(currentEntry().forDialog ? "replaceState" : "pushState", { from: location.href }, address);
}

export function replaceAddress(address: string): void {
  write("replaceState", currentEntry(), address);
}

/** The address that `stepBack` leads to, if the present screen was opened by `pushAddress`. */
export function previousAddress(): string | undefined {
  return currentEntry().from;
}

export function stepBack(): void {
  history.go(currentEntry().forDialog ? -2 : -1);
}
