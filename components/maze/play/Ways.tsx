import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bearingTo } from "../../../lib/maze/geometry.ts";
import { waysOpenTo } from "../../../lib/maze/ways.ts";
import { t } from "../../platform/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Picture.tsx";
import type { OpenMaze } from "../open_maze.ts";
import { moveTowards } from "../rules/rule_play.ts";
import { describeWay } from "./description.ts";

/** A button for each way on, which walks to the next junction. A screen reader always has them, and a switch shows them. */
export function Ways({ open: { maze, play, rulePlay }, shown }: { open: OpenMaze; shown: boolean }): JSX.Element {
  void play.lastMove.value;
  const walk = play.walk.value;
  const ways = play.isWalking.value ? [] : waysOpenTo(walk);
  // Onward ways come before those that have been walked.
  ways.sort((a, b) => walk.visited[a[0]] - walk.visited[b[0]]);

  const [group, wasUsed] = [useRef<HTMLDivElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (!wasUsed.current || ways.length === 0) return;
    wasUsed.current = false;
    group.current!.querySelector("button")!.focus();
  });
  const aimAlong = (way?: number[]): void => {
    if (shown && rulePlay.walk) rulePlay.aim.value = way ? moveTowards(maze, walk.player, way[0]) : null;
  };
  return (
    <div
      ref={group}
      role="group"
      aria-label={t("maze.ways.title")}
      dir="ltr"
      class={shown ? "absolute inset-x-0 bottom-0 flex h-18 items-center justify-center gap-3" : "sr-only"}
      data-choices
    >
      {ways.map((way) => (
        <Button
          key={`${walk.player} ${way[0]}`}
          class="size-14 px-0"
          tabIndex={-1}
          aria-label={describeWay(walk, walk.player, way)}
          onFocus={() => aimAlong(way)}
          onBlur={() => aimAlong()}
          onClick={() => {
            wasUsed.current = true;
            play.walkAlong(way);
          }}
        >
          <span class="flex" style={{ rotate: `${bearingTo(maze, walk.player, way[0])}rad` }}>
            <Icon name="lucide:arrow-right" class="size-9" />
          </span>
        </Button>
      ))}
    </div>
  );
}
