import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Piece } from "../../../lib/maze/maze.ts";
import { type RuleName, rulesIn } from "../../../lib/maze/rules/pieces.ts";
import { WAIT } from "../../../lib/maze/rules/position.ts";
import { t } from "../../platform/messages.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import type { MazeApp } from "../app.ts";
import { pieceIcon } from "../art/pieces.ts";
import { ShapeIcon } from "../art/Shapes.tsx";
import { PANEL_LEGEND } from "../layout.ts";
import type { OpenMaze } from "../open_maze.ts";
import { Scoreboard } from "../play/PlayPanel.tsx";
import type { RulePlay } from "./rule_play.ts";

/** The piece that stands for each rule. */
export const RULE_PIECES: Record<RuleName, Piece> = {
  keys: "circle-key",
  arrows: "arrow",
  ice: "ice",
  switches: "switch",
  cat: "cat",
};

const BUTTON = "h-13 min-w-0 flex-auto flex-col gap-0 px-1 py-0 text-xs";

interface RuleButtonsProps {
  rulePlay: RulePlay;
  onRestart?(): void;
  children?: ComponentChildren;
}

/**
 * A room's round has these too. Once the player is caught, Undo is the thing to press. None is truly disabled, which
 * would drop the focus.
 */
export function RuleButtons(
  { rulePlay, onRestart = () => rulePlay.restart(), children }: RuleButtonsProps,
): JSX.Element {
  const isCaught = rulePlay.isCaught.value;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCaught && document.activeElement === document.body) row.current!.querySelector("button")!.focus();
  }, [isCaught]);
  const [hasMoved, canMove] = [rulePlay.walk!.moves > 0, rulePlay.walk!.forecasts.length > 0];
  return (
    <div ref={row} class="flex w-full shrink-0 flex-wrap gap-1.5">
      <Button
        kind={isCaught ? "primary" : "plain"}
        class={BUTTON}
        icon="lucide:undo-2"
        data-repeatable
        data-choices
        aria-disabled={!rulePlay.canUndo}
        onClick={() => rulePlay.undo()}
      >
        {t("ui.undo")}
      </Button>
      <Button
        class={BUTTON}
        icon="lucide:rotate-ccw"
        aria-disabled={!hasMoved}
        onClick={() => hasMoved && onRestart()}
      >
        {t("maze.rules.restart")}
      </Button>
      {rulePlay.canWait && (
        <Button
          class={BUTTON}
          icon="lucide:pause"
          data-repeatable
          data-choices
          aria-disabled={!canMove}
          onClick={() => canMove && rulePlay.make(WAIT)}
        >
          {t("maze.rules.wait")}
        </Button>
      )}
      {children}
    </div>
  );
}

/** Play mode's panel in a maze with rules. */
export function RulePanel({ app, open }: { app: MazeApp; open: OpenMaze }): JSX.Element {
  const { maze, play, rulePlay, analyser, themeName } = open;
  const par = analyser.current.value?.moves;
  return (
    <>
      <div class="flex h-11 shrink-0 items-center gap-1.5 big:landscape:h-auto">
        <Scoreboard open={open}>
          <p class="text-sm font-bold text-soft">
            {rulePlay.isCaught.value ? t("maze.rules.caught") : par ? t("maze.rules.par", { moves: par }) : ""}
          </p>
        </Scoreboard>
        <IconButton
          kind="plain"
          icon="lucide:ellipsis"
          label={t("maze.more")}
          onClick={() => app.showDialog({ kind: "more" })}
        />
      </div>
      <RuleButtons rulePlay={rulePlay} onRestart={() => app.restart()}>
        <Button
          class={BUTTON}
          icon="lucide:lightbulb"
          disabled={play.finished.value}
          onClick={() => rulePlay.hintAsks.value++}
        >
          {t("ui.hint.button")}
        </Button>
      </RuleButtons>
      <ul class={`${PANEL_LEGEND} [@media(max-height:640px)]:hidden!`}>
        {rulesIn(maze).map((rule) => (
          <li key={rule}>
            <ShapeIcon shapes={pieceIcon(RULE_PIECES[rule], themeName.value)} class="size-9" />
            {t(`maze.rule.${rule}.about`)}
          </li>
        ))}
      </ul>
    </>
  );
}
