// Switch access, for every game and page. It lights the choices in turn, and any key, click or tap picks the lit one.
import type { Switches } from "../../lib/players/profiles.ts";
import { SWITCH_PRESS, switchBar } from "./scanner_loader.ts";
import { press, type Stop, stopsOf, stopsOnPage } from "./stops.ts";

/** How often the page is looked at for new choices. */
const LOOK_MS = 100;
/** The first of new choices stays lit longer, since they must be taken in. */
const FIRST_STOP_SHARE = 1.5;
/** New choices stay unlit for this long, so that a switch's bounce, or a press meant for the old ones, picks nothing. */
const SETTLE_MS = 400;
/** With no move to make, nothing is lit for this long, so that an eager press opens no menu. */
const REST_MS = 4000;
/** The hand must be held for this long, so that a tap there picks as it does anywhere else. */
const HAND_HOLD_MS = 1500;
const NO_SWITCH = /^(Tab|Escape|Shift|Control|Alt|Meta|CapsLock|F\d+)$/;
const STEP_KEYS = [" ", "1"];
const REST_OF_A_PRESS = ["mousedown", "mouseup", "click", "dblclick", "contextmenu", "touchend"];

const bar = switchBar();
const [othersButton, pauseButton] = bar.querySelectorAll("button");
const isPaused = (): boolean => pauseButton.getAttribute("aria-pressed") === "true";
const setPaused = (paused: boolean): void => pauseButton.setAttribute("aria-pressed", String(paused));

function isSame(a: Stop[], b: Stop[]): boolean {
  const [first, second] = [a.flat(), b.flat()];
  return first.length === second.length && first.every((control, at) => control === second[at]);
}

class Scanner {
  #stops: Stop[] = [];
  #others: Element[] = [];
  /** The run that a pick has opened. It closes after one pass. */
  #opened: Element[] | null = null;
  /** That run is the rest of the page. Its first stop closes it, so that eager presses lead nowhere. */
  #isOthersOpen = false;
  /** Below 0 while nothing is lit. */
  #at = -1;
  #dueAt = 0;
  /** While a finger is down, the light stays where it was. */
  #isHeld = false;

  constructor(private readonly switches: Switches) {}

  look(): void {
    if (isPaused()) return this.#offer([]);
    if (this.#isHeld) return;
    const { first, others } = stopsOnPage();
    const opened = this.#opened?.filter((control) => others.includes(control) || first.flat().includes(control));
    const more = others.length > 0 ? [[othersButton]] : [];
    const stops = opened?.length ? [...this.#isOthersOpen ? more : [], ...stopsOf(opened)] : [...first, ...more];
    this.#others = others;
    if (!opened?.length) this.#opened = null;
    if (!isSame(stops, this.#stops)) this.#offer(stops, first.length === 0 && !this.#opened);
    else if (performance.now() >= this.#dueAt && (this.switches.count === 1 || this.#at < 0)) this.step();
  }

  step(): void {
    if (this.#at < 0) return this.#light(0, FIRST_STOP_SHARE);
    if (this.#at + 1 < this.#stops.length || !this.#opened) return this.#light((this.#at + 1) % this.#stops.length);
    this.#opened = null;
    this.look();
  }

  pick(): void {
    const stop = this.#stops[this.#at];
    if (!stop?.[0].isConnected) return;
    // More and Less are pressed many times over, so the light stays on them.
    if (stop.length === 1 && stop[0].matches("[data-repeatable]:not([data-choices])")) {
      this.#light(this.#at, FIRST_STOP_SHARE);
      return press(stop[0]);
    }
    this.#isOthersOpen = stop[0] === othersButton && !this.#opened;
    this.#opened = this.#isOthersOpen ? this.#others : stop.length > 1 ? stop : null;
    this.#offer([]);
    // The page is left to redraw before it is looked at again.
    if (this.#opened || stop[0] === othersButton) this.look();
    else press(stop[0]);
  }

  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
  }

  close(): void {
    this.#offer([]);
  }

  #offer(stops: Stop[], isResting = false): void {
    this.#stops = stops;
    this.#light(-1);
    this.#dueAt = performance.now() + (isResting ? REST_MS : SETTLE_MS);
  }

  #light(at: number, share = 1): void {
    this.#at = at;
    this.#dueAt = performance.now() + this.switches.seconds * 1000 * share;
    for (const lit of document.querySelectorAll("[data-lit]")) lit.removeAttribute("data-lit");
    const stop = (this.#stops[at] ?? []) as HTMLElement[];
    for (const control of stop) control.setAttribute("data-lit", "");
    stop[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // A board shows what the focused move would do.
    if (stop.length === 1) stop[0].focus({ preventScroll: true });
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** With two switches, Space or the left half of the screen steps, and any other key or the right half picks. */
function listen(scanner: Scanner, { count }: Switches, signal: AbortSignal): void {
  const options = { capture: true, passive: false, signal };
  const act = (isStep: boolean): void => {
    if (count === 2 && isStep) scanner.step();
    else scanner.pick();
    dispatchEvent(new Event(SWITCH_PRESS));
  };
  const isSwitch = (event: KeyboardEvent): boolean =>
    !isPaused() && !NO_SWITCH.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  addEventListener("keydown", (event) => {
    if (!isSwitch(event)) return;
    swallow(event);
    if (!event.repeat) act(STEP_KEYS.includes(event.key));
  }, options);
  addEventListener("keyup", (event) => isSwitch(event) && swallow(event), options);

  // A switch that clicks does so wherever a helper left the mouse, which is often on the hand.
  let isMouseAtRest = true;
  addEventListener("pointermove", () => isMouseAtRest = false, options);
  // Found by its place, since a dialog makes all else inert.
  const isOnPause = ({ clientX: x, clientY: y, pointerType }: PointerEvent): boolean => {
    if (pointerType === "mouse" && isMouseAtRest && !isPaused()) return false;
    const { left, right, top, bottom } = pauseButton.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  };
  let [isOurs, wasPaused] = [false, false];
  let pausing: ReturnType<typeof setTimeout> | undefined;
  const release = (): void => {
    clearTimeout(pausing);
    pausing = undefined;
    scanner.hold(false);
  };
  addEventListener("pointerdown", (event) => {
    release();
    wasPaused = isPaused();
    isOurs = !wasPaused || isOnPause(event);
    if (!isOurs) return;
    swallow(event);
    scanner.hold(true);
    if (!wasPaused && isOnPause(event)) pausing = setTimeout(() => setPaused(true), HAND_HOLD_MS);
  }, options);
  addEventListener("pointermove", (event) => pausing && !isOnPause(event) && clearTimeout(pausing), options);
  addEventListener("pointercancel", release, options);
  signal.addEventListener("abort", release);
  // On lifting, since only then may a page begin to speak.
  addEventListener("pointerup", (event) => {
    release();
    if (!isOurs) return;
    swallow(event);
    if (wasPaused) setPaused(false);
    else if (!isPaused()) act(event.button === 0 && event.clientX < innerWidth / 2);
    isMouseAtRest = true;
  }, options);
  for (const type of REST_OF_A_PRESS) {
    addEventListener(type, (event) => isOurs && event.isTrusted && swallow(event), options);
  }
}

let running = new AbortController();

function followSetting(): void {
  running.abort();
  setPaused(false);
  bar.hidden = !bar.dataset.switches;
  if (!bar.dataset.switches) return;
  const switches: Switches = JSON.parse(bar.dataset.switches);
  const [scanner, { signal }] = [new Scanner(switches), running = new AbortController()];
  const looking = setInterval(() => scanner.look(), LOOK_MS);
  listen(scanner, switches, signal);
  signal.addEventListener("abort", () => {
    clearInterval(looking);
    scanner.close();
  });
}

bar.addEventListener("change", followSetting);
followSetting();
