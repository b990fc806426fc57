import type { JSX } from "preact";

/** For screens between games. The offline script shows it once a newer release is installed, and reloads on a press. */
export function NewVersionOffer(): JSX.Element {
  return (
    <button
      type="button"
      data-update
      class="button button-primary fixed top-14 left-1/2 z-30 hidden w-max -translate-x-1/2 in-data-outdated:flex"
    >
      Update to the new version
    </button>
  );
}
