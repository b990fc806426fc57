import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../platform/messages.ts";
import { playFanfare } from "../../platform/sound.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { CandyPicture, GingerbreadToken } from "../Art.tsx";

interface CelebrationProps {
  token: string;
  headline: string;
  /** Left out for an onlooker. */
  onPlayAgain?(): void;
}

export function Celebration({ token, headline, onPlayAgain }: CelebrationProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    playFanfare();
    // Not the button: a child still pressing Enter would start a new game without seeing who won.
    heading.current!.focus();
  }, []);

  return (
    <div class="absolute inset-0 flex items-end justify-center p-3 landscape:justify-start big:p-[8%]">
      <section class="candy-celebration card flex w-72 max-w-full flex-col items-center gap-2 overflow-hidden border-4 border-white pb-5 text-center shadow-raised big:w-96 big:gap-4 big:pb-7">
        <div class="flex h-34 w-full items-end justify-center gap-3 bg-[repeating-conic-gradient(at_50%_65%,#ffe27a_0_12deg,#fff3c4_0_24deg)] pt-5 pb-2 short:h-28 big:h-56 big:pt-8">
          <CandyPicture name="cupcake" class="h-2/5 -rotate-12" />
          <GingerbreadToken id={token} class="candy-dancer h-full" />
          <CandyPicture name="ice-cream" class="h-2/5 rotate-12" />
        </div>
        <h2
          ref={heading}
          tabIndex={-1}
          class="line-clamp-3 px-4 text-3xl wrap-anywhere text-accent-ink outline-none short:text-2xl"
        >
          {headline}
        </h2>
        {onPlayAgain && (
          <Button kind="primary" large icon="lucide:rotate-ccw" onClick={onPlayAgain}>
            {t("candyland.play.again")}
          </Button>
        )}
      </section>
      <Confetti />
    </div>
  );
}
