const SIDE = 24;
/** Never assigned, so every font draws its box for a missing letter. */
const NO_LETTER = "\u{10ffff}";

let context: OffscreenCanvasRenderingContext2D | undefined;

function pixelsOf(letter: string): string {
  context ??= new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true })!;
  context.font = `${SIDE * 0.75}px sans-serif`;
  context.textAlign = "left";
  context.clearRect(0, 0, SIDE, SIDE);
  context.fillText(letter, 0, SIDE * 0.75);
  return context.getImageData(0, 0, SIDE, SIDE).data.join();
}

/** Whether this device has no font for some letter, and would print a box for it. Browsers tell only by drawing it. */
export function hasMissingLetters(text: string): boolean {
  return text.match(/[^ -\xff]/gu)?.some((letter) => pixelsOf(letter) === pixelsOf(NO_LETTER)) ?? false;
}
