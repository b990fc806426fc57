// What a switch can pick from, read off the page itself. A game marks its moves with `data-choices`, and they come first.
// What is no move says `data-aside`, and the nearer mark counts. What a switch must not reach says `data-by-hand`.

/** One control, or a run of them that a pick opens. */
export type Stop = Element[];

const CONTROLS = "button, a[href], summary, select, input:is([type=radio], [type=checkbox]), [role=button]";
/** What arrow keys reach and Tab does not, such as a board's forty squares; what must be carried; a screen reader's own. */
const PASSED_OVER =
  "[tabindex='-1']:not(.menu-item, [data-choices], [data-choices] *), [data-carried], [data-describe]";
/** These lead to where the switch does nothing, with no way back. */
const ONE_WAY = "[data-by-hand], [data-by-hand] *";
const UNUSABLE = ":disabled, [aria-disabled=true], [inert] *, details:not([open]) > :not(summary) *";
/** A menu is scanned with its opener, which closes it. */
const OVERLAYS = "[role=dialog], :has(> [role=menu]), [data-language-switch][open], [data-question]";
/** More than this many are offered in runs, so that the wait for any one stays short. */
const LONGEST_SCAN = 7;

function controlsIn(scope: Element): Element[] {
  return [...scope.querySelectorAll(CONTROLS)].filter((control) =>
    !control.matches(`${PASSED_OVER}, ${ONE_WAY}, ${UNUSABLE}`) && control.getClientRects().length > 0 &&
    !(control instanceof HTMLAnchorElement && control.origin !== location.origin)
  );
}

/** The main button first. Side moves, the bar, a dialog's cross and what cannot be undone come last. */
function rank(control: Element): number {
  if (control.matches("[data-final]")) return 4;
  if (control.matches(".button-primary, [aria-current=step]")) return 0;
  return control.matches("[data-close]") ? 3 : control.closest("[data-side-moves], header") ? 2 : 1;
}

export function stopsOf(controls: Element[]): Stop[] {
  const size = controls.length > LONGEST_SCAN ? Math.ceil(Math.sqrt(controls.length)) : 1;
  return Array.from(
    { length: Math.ceil(controls.length / size) },
    (_, at) => controls.slice(at * size, (at + 1) * size),
  );
}

/** However long the rest is, the main button takes one press. */
function mainAndRest(controls: Element[]): Stop[] {
  const main = controls.slice(0, 1).filter((control) => rank(control) === 0);
  return [...stopsOf(main), ...stopsOf(controls.slice(main.length))];
}

export interface PageStops {
  /** Those that are scanned at once. In a game that is waiting for someone else, there are none. */
  first: Stop[];
  /** The rest of the page, behind one more stop. */
  others: Element[];
}

export function stopsOnPage(): PageStops {
  // Until its island starts, a game's page has only its links.
  if (document.querySelector("[data-from-server]")) return { first: [], others: [] };
  const overlay = [OVERLAYS, "dialog[open]"].flatMap((kind) => [...document.querySelectorAll(kind)]).at(-1);
  const controls = controlsIn(overlay ?? document.body).sort((a, b) => rank(a) - rank(b));
  if (overlay) return { first: mainAndRest(controls), others: [] };
  // The bar is never first, or an eager press in a lobby or a countdown would leave the room.
  const isInGame = document.querySelector("[data-choices]") !== null;
  const isChoice = (control: Element): boolean =>
    control.closest("[data-aside], [data-choices]")?.matches("[data-choices]") ??
      (!isInGame && !control.closest("header"));
  const choices = controls.filter(isChoice);
  // While a token moves, only the side moves can be made, and a press that was meant for the dice must not open one.
  if (choices.every((control) => control.closest("[data-side-moves]"))) return { first: [], others: controls };
  return { first: mainAndRest(choices), others: controls.filter((control) => !isChoice(control)) };
}

/** A list of options goes on to its next, since its own menu takes no switch. */
export function press(control: Element): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}
