import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { DemonstratedPuzzle, Demonstration } from "../../../lib/cheese/puzzles/demonstrations.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { GameFrame } from "../../ui/GameFrame.tsx";
import { Icon, Picture } from "../../ui/Picture.tsx";
import { DemonstrationPlayer } from "./demonstration.ts";
import { LivePuzzle } from "./live_puzzle.ts";
import { PuzzleArea } from "./PuzzleArea.tsx";

export function DemonstrationScreen(
  { id, demonstration, onDone }: { id: DemonstratedPuzzle; demonstration: Demonstration; onDone(): void },
): JSX.Element {
  const game = useMemo(() => new LivePuzzle(demonstration.plan), []);
  const finger = useMemo(() => new DemonstrationPlayer(game, demonstration), []);
  const won = game.phase.value === "won";
  const result = (
    <div class="card flex size-full flex-wrap content-center justify-center gap-4">
      <Picture name={won ? "art:cheese/cheese" : "art:cheese/cheese-worried"} class="size-24" />
      <Icon name={won ? "lucide:check" : "lucide:x"} class={`size-24 ${won ? "text-good" : "text-bad"}`} />
    </div>
  );
  return (
    <GameFrame
      title={t("cheesePuzzles.demo.title")}
      tools={
        <Button kind="primary" icon="lucide:play" class="me-1 short:min-h-10" data-choices onClick={onDone}>
          {t("cheesePuzzles.demo.done")}
        </Button>
      }
    >
      <p class="sr-only">
        {t("cheesePuzzles.demo.about")}
      </p>
      <PuzzleArea
        game={game}
        demonstration={finger}
        status={
          <>
            <Picture name="emoji:eyes" class="size-8" />
            <p class="font-sans text-sm/3.5 font-bold">{t(`cheesePuzzles.idea.${id}`)}</p>
          </>
        }
        result={result}
      />
    </GameFrame>
  );
}
