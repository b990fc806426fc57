import type { JSX } from "preact";
import { pick, seededRandom } from "../../lib/random/mod.ts";

const COLOURS = ["#ef476f", "#ffc53d", "#2ec27e", "#3d9df2", "#a56be8", "#ff8a3d"];
const PIECES = 70;

/** One shower over the whole screen. It takes no taps, and is left out for those who ask for less motion. */
export function Confetti(): JSX.Element {
  const random = seededRandom(1);
  return (
    <div class="pointer-events-none fixed inset-0 z-30 overflow-hidden motion-reduce:hidden" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <span
          key={index}
          class="confetti-piece"
          style={{
            left: `${random() * 100}%`,
            background: pick(random, COLOURS),
            "--seconds": `${2 + random() * 1.6}s`,
            "--delay": `${random() * 1.3}s`,
            "--drift": `${(random() - 0.5) * 30}vw`,
            "--spin": `${720 + random() * 1080}deg`,
          }}
        />
      ))}
    </div>
  );
}
