/** A few letters that change when the text does. Stored ids and shared links hold them, so the sum never changes. */
export function checksum(text: string): string {
  return ([...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.codePointAt(0)!, 0) >>> 0).toString(36);
}
