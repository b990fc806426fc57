// What a switch can pick from, read off the page itself. A game marks its moves with `data-choices`, and they come first.
// A control among them that is no move says `data-aside`.

/** One control, or a run of them that a pick opens. */
export type Stop = Element[];

const CONTROLS = "button, a[href], summary, select, input:is([type=radio], [type=checkbox]), [role=button]";
/** What arrow keys reach and Tab does not, such as a board's forty squares; what must be carried; a screen reader's own. */
const PASSED_OVER =
  "[tabindex='-1']:not(.menu-item, [data-choices], [data-choices] *), [data-carried], [data-describe]";
const UNUSABLE = ":disabled, [aria-disabled=true], [inert] *, details:not([open]) > :not(summary) *";
const OVERLAYS = "dialog[open], [role=dialog], [role=menu], [data-language-switch][open]";
/** More than this many are offered in runs, so that the wait for any one stays short. */
const LONGEST_SCAN = 7;

function controlsIn(scope: Element): Element[] {
  return [...scope.querySelectorAll(CONTROLS)].filter((control) =>
    !control.matches(`${PASSED_OVER}, ${UNUSABLE}`) && control.getClientRects().length > 0
  );
}

/** The main button first, and side moves, the bar and a dialog's cross last. */
function inOrderOfUse(controls: Element[]): Element[] {
  const rank = (control: Element): number =>
    control.matches(".button-primary") ? 0 : control.closest("[data-side-moves], header, [data-close]") ? 2 : 1;
  return controls.toSorted((a, b) => rank(a) - rank(b));
}

export function stopsOf(controls: Element[]): Stop[] {
  const size = controls.length > LONGEST_SCAN ? Math.ceil(Math.sqrt(controls.length)) : 1;
  return Array.from(
    { length: Math.ceil(controls.length / size) },
    (_, at) => controls.slice(at * size, (at + 1) * size),
  );
}

export interface PageStops {
  /** Those that are scanned at once. In a game that is waiting for someone else, there are none. */
  first: Stop[];
  /** The rest of the page, behind one more stop. */
  others: Element[];
}

export function stopsOnPage(): PageStops {
  const overlay = [...document.querySelectorAll(OVERLAYS)].at(-1);
  const controls = inOrderOfUse(controlsIn(overlay ?? document.body));
  const isChoice = (control: Element): boolean =>
    control.closest("[data-choices]") !== null && !control.matches("[data-aside]");
  if (!overlay && document.querySelector("[data-choices]")) {
    return { first: stopsOf(controls.filter(isChoice)), others: controls.filter((control) => !isChoice(control)) };
  }
  // However long the rest is, the main button takes one press.
  const main = controls.slice(0, 1).filter((control) => control.matches(".button-primary"));
  return { first: [...stopsOf(main), ...stopsOf(controls.slice(main.length))], others: [] };
}

/** A list of options goes on to its next, since its own menu takes no switch. */
export function press(control: Element): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}
