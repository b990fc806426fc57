import { IS_BROWSER } from "fresh/runtime";
import type { JSX } from "preact";
import type { ClassSet, SolvedMaze } from "../../../lib/maze/class_set.ts";
import { inOwnDirection } from "../../../lib/messages/translator.ts";
import { Layers } from "../art/Shapes.tsx";
import { drawSheet, sheetHeading } from "./sheet_drawing.ts";
import { type Sheet, SHEET_SIZES, type SheetText } from "./sheets.ts";

let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** In ems. The server has no fonts, and guesses. */
function widthOf(text: string, weight: number): number {
  if (!IS_BROWSER) return text.length * 0.55;
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d")!;
  ruler.font = `${weight} 100px ${getComputedStyle(document.body).getPropertyValue("--font-display")}`;
  return ruler.measureText(text).width / 100;
}

function FittedText({ text, x, y, size, room, anchor = 0, light }: SheetText): JSX.Element {
  const weight = light ? 400 : 600;
  const fitted = text.length * size < room ? size : Math.min(size, room / widthOf(text, weight));
  return (
    <text x={x} y={y} font-size={fitted} font-weight={weight} text-anchor={["start", "middle", "end"][anchor * 2]}>
      {inOwnDirection(text)}
    </text>
  );
}

interface PrintedSheetProps {
  set: ClassSet;
  sheet: Sheet;
  mazes: SolvedMaze[];
  names: string[];
}

export function PrintedSheet({ set, sheet, mazes, names }: PrintedSheetProps): JSX.Element {
  const { width, height } = SHEET_SIZES[set.paper];
  const { layers, texts } = drawSheet(set, sheet, mazes, names);
  return (
    <svg
      class="maze-sheet block w-full rounded-sm bg-white font-display shadow-card print:shadow-none"
      viewBox={`0 0 ${width} ${height}`}
      direction="ltr"
      role="img"
      aria-label={sheetHeading(sheet)}
    >
      <Layers layers={layers} />
      {texts.map((text, index) => <FittedText key={index} {...text} />)}
    </svg>
  );
}
