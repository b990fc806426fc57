import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Token } from "../Token.tsx";

interface GoButtonProps {
  /** The token of the player whose turn it is. */
  token: string;
  ready: boolean;
  onGo(): void;
}

/** It is never truly disabled, which would drop the keyboard's focus on every turn. */
export function GoButton({ token, ready, onGo }: GoButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // Picks up the focus that a vanished control has dropped: Play, Play again or the square just found.
    const dropped = document.activeElement === document.body && navigator.userActivation.hasBeenActive;
    if (ready && dropped) button.current!.focus();
  }, [ready]);

  return (
    <button ref={button} type="button" class="candy-go" aria-disabled={!ready} onClick={() => ready && onGo()}>
      <Token id={token} class="size-[48%]" />
      Go
    </button>
  );
}
