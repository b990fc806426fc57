/** A picture's pixels, row by row. */
export interface Raster {
  width: number;
  height: number;
  /** Five bits each of red, green and blue, which is few enough colours to look each one up in a table. */
  colours: Uint16Array;
}

export const COLOUR_COUNT = 1 << 15;

/** From channels of 0 to 255, laid on white with an opacity of 0 to 1. */
export function packColour(red: number, green: number, blue: number, opacity: number): number {
  const paper = 255.5 - 255 * opacity;
  return (red * opacity + paper >> 3) << 10 | (green * opacity + paper >> 3) << 5 | blue * opacity + paper >> 3;
}

/** Red, green and blue, from 0 to 31. */
export function channelsOf(colour: number): number[] {
  return [colour >> 10, colour >> 5 & 31, colour & 31];
}

/** From 0 for black to 255 for white. */
export function shadeOf(colour: number): number {
  return Math.round(((colour >> 10) * 0.3 + (colour >> 5 & 31) * 0.59 + (colour & 31) * 0.11) * 255 / 31);
}

/** The pixels from `from` up to `to`, along one axis. */
export interface Span {
  from: number;
  to: number;
}

/** A rectangle of pixels: across, then down. */
export type PixelRegion = [Span, Span];
