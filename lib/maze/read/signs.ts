// A place in a grid is one character as people see it, though a joined emoji or a skin tone is several code points.

const PRIVATE_USE = 0xf0000;
/** More different ones than this are no grid's. */
const MOST_JOINED = 256;
/** The code points that join others. */
const JOINING = /[\u200d\u20e3\u{1f3fb}-\u{1f3ff}\u{1f1e6}-\u{1f1ff}\u{e0020}-\u{e007f}\u0300-\u036f]/u;
/** Segmenting a long string costs more than its length, so it is done in pieces. */
const PIECE = 256;

/** Gives each joined character one code point to stand for it, and a way to get it back. */
export function withSimpleSigns(text: string): { text: string; restore(sign: string): string } {
  const joined: string[] = [];
  const restore = (sign: string): string => joined[sign.codePointAt(0)! - PRIVATE_USE] ?? sign;
  const bare = text.replaceAll("\ufe0f", "");
  if (!JOINING.test(bare)) return { text: bare, restore };

  function standIn(character: string): string {
    if (!JOINING.test(character) || joined.length > MOST_JOINED) return character;
    if (!joined.includes(character)) joined.push(character);
    return String.fromCodePoint(PRIVATE_USE + joined.indexOf(character));
  }
  const segmenter = new Intl.Segmenter();
  const pieces: string[] = [];
  for (let at = 0; at < bare.length;) {
    const characters = Array.from(segmenter.segment(bare.slice(at, at + PIECE)), ({ segment }) => segment);
    // The cut may have split the last character, and left its first part as the one before.
    const whole = at + PIECE < bare.length && characters.length > 2 ? characters.slice(0, -2) : characters;
    at += whole.join("").length;
    pieces.push(whole.map(standIn).join(""));
  }
  return { text: pieces.join(""), restore };
}
