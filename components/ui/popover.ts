/** Opened afresh, a popover goes on top of whatever has opened since. Where there are none, it is on show already. */
export function raisePopover(popover: HTMLElement): void {
  popover.hidePopover?.();
  popover.showPopover?.();
}
