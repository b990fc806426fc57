import type { JSX } from "preact";
import type { PuzzleChapter } from "../../../lib/cheese/puzzles/campaign.ts";
import type { PuzzleTool } from "../../../lib/cheese/puzzles/rating.ts";
import { t } from "../../platform/messages.ts";
import { type PictureName, SvgPicture } from "../../ui/Picture.tsx";
import { THEME_LOOKS } from "../art/looks.ts";

/** On a stage 100 wide and 80 tall, by its middle. play.css has the acts. */
type Actor = [picture: PictureName, x: number, y: number, size: number, act?: "hop" | "arrive" | "sway" | "float"];

const CHEESE = "art:cheese/cheese";
const MOUSE = "emoji:mouse";

const SCENES: Record<PuzzleTool, Actor[]> = {
  lure: [
    ["emoji:sun-with-face", 86, 13, 20, "sway"],
    ["emoji:basket", 22, 50, 34],
    [CHEESE, 23, 31, 24, "hop"],
    [MOUSE, 58, 62, 20, "arrive"],
    [MOUSE, 81, 58, 20, "arrive"],
    ["emoji:world-map", 70, 43, 17, "float"],
  ],
  slot: [
    ["emoji:sunflower", 88, 36, 30, "sway"],
    ["emoji:tulip", 8, 46, 20, "sway"],
    [CHEESE, 29, 54, 28, "hop"],
    [MOUSE, 63, 44, 22, "sway"],
    ["emoji:puzzle-piece", 64, 60, 26],
    ["emoji:butterfly", 44, 16, 14, "float"],
  ],
  fence: [
    ["emoji:teddy-bear", 14, 46, 30, "sway"],
    [CHEESE, 36, 56, 25, "hop"],
    ["emoji:construction", 59, 55, 26],
    [MOUSE, 84, 62, 19, "hop"],
    [MOUSE, 85, 47, 17, "hop"],
    ["emoji:kite", 66, 16, 20, "float"],
  ],
  bomb: [
    ["emoji:umbrella-on-ground", 22, 38, 44],
    [CHEESE, 30, 58, 24, "hop"],
    ["emoji:sparkles", 62, 16, 18, "float"],
    [MOUSE, 62, 61, 20, "sway"],
    [MOUSE, 84, 56, 20, "sway"],
    ["emoji:dizzy", 72, 42, 14, "float"],
  ],
  smell: [
    [CHEESE, 16, 24, 24, "hop"],
    ["emoji:bread", 16, 46, 26],
    ["emoji:pie", 46, 60, 26],
    [MOUSE, 69, 60, 20, "arrive"],
    [MOUSE, 88, 54, 18, "arrive"],
    ["emoji:two-hearts", 62, 36, 15, "float"],
  ],
  cat: [
    ["emoji:balloon", 9, 17, 20, "float"],
    ["emoji:party-popper", 90, 15, 18, "sway"],
    ["emoji:cat", 84, 45, 30, "sway"],
    ["emoji:grinning-cat-with-smiling-eyes", 16, 44, 22, "sway"],
    [CHEESE, 50, 36, 34, "hop"],
    ["emoji:crown", 50, 14, 17, "hop"],
    ["emoji:birthday-cake", 50, 65, 25],
    ["emoji:mouse-face", 13, 68, 17, "hop"],
    ["emoji:mouse-face", 30, 68, 17, "hop"],
    ["emoji:mouse-face", 70, 68, 17, "hop"],
    ["emoji:mouse-face", 87, 68, 17, "hop"],
  ],
};

const TILE = 20;

/** The scene that covers the board when a chapter's last puzzle is won. The last chapter's ends the story. */
export function ChapterEnd({ chapter: { tool, theme } }: { chapter: PuzzleChapter }): JSX.Element {
  const { floor, frame } = THEME_LOOKS[theme];
  return (
    <figure
      class="cheese-scene absolute inset-0 z-20 flex flex-col overflow-hidden rounded-2xl border-6 bg-card"
      style={{ borderColor: frame }}
    >
      <svg viewBox="0 0 100 80" class="min-h-0 flex-1" aria-hidden="true">
        {Array.from(
          { length: 42 },
          (_, tile) => (
            <SvgPicture
              key={tile}
              name={floor}
              x={TILE * (tile % 7 - 1)}
              y={TILE * (Math.floor(tile / 7) - 1)}
              size={TILE + 0.1}
            />
          ),
        )}
        {SCENES[tool].map(([name, x, y, size, act], index) => (
          <g key={index} data-act={act} style={{ "--cue": `${1.2 + index * 0.13}s` }}>
            <SvgPicture name={name} x={x - size / 2} y={y - size / 2} size={size} />
          </g>
        ))}
      </svg>
      <figcaption class="px-3 py-1.5 text-center font-display leading-tight font-medium big:py-3 big:text-2xl">
        {t(`cheesePuzzles.scene.${tool}`)}
      </figcaption>
    </figure>
  );
}
