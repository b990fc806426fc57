import { type Message, message } from "../../messages/message.ts";
import { MAX_CELLS } from "../maze.ts";

/** A maze must begin within this many characters, so that telling a file's format is never long work. */
export const OPENING_LENGTH = 100_000;

/** Stands for a byte that is not UTF-8, such as a no-break space or a letter in a Windows code page. It is a blank. */
export const UNREADABLE = "\ufffd";

export function tooManyCells(line: number): Message {
  return message("mazeFile.tooManyCells", { line, limit: MAX_CELLS });
}

/** Cut short, for a message to quote. */
export function excerpt(text: string): string {
  return text.slice(0, 20).replace(/\p{C}/gu, "?") + (text.length > 20 ? "…" : "");
}

const [WORD, GAP, LINE_END, COMMENT] = [0, 1, 2, 3];
const [CR, LF, ZERO] = [0x0d, 0x0a, 0x30];

/** The role of each UTF-16 code unit. Gaps include what spreadsheets put round a cell. */
const ROLES = new Uint8Array(0x10000);
for (
  const [role, characters] of [
    [GAP, " \t\v\f,;|\"'`=‘’“”\u2002\u2003\u2007\u2009\u200a\u200b\u202f\u2060\u3000" + UNREADABLE],
    [LINE_END, "\r\n\u0085\u2028\u2029"],
    [COMMENT, "#"],
  ] as const
) for (const character of characters) ROLES[character.charCodeAt(0)] = role;

/** Steps through a text's words without copying them, as a file may hold millions. */
export class Scanner {
  /** The line of the current word, from 1. */
  line = 1;
  #start = 0;
  #end = 0;

  constructor(private readonly text: string) {}

  /** A scanner that goes on from here and leaves this one where it is. `text` may be a longer one that begins alike. */
  fork(text: string = this.text): Scanner {
    const copy = new Scanner(text);
    copy.line = this.line;
    copy.#start = this.#start;
    copy.#end = this.#end;
    return copy;
  }

  /** Moves to the next word. At the end of the text it returns false and stays put. */
  next(): boolean {
    return this.#advance(true);
  }

  /** Like `next`, but stays put at the end of the line too. */
  nextOnLine(): boolean {
    return this.#advance(false);
  }

  #advance(pastLineEnds: boolean): boolean {
    const { text } = this;
    let at = this.#end;
    let line = this.line;
    for (let inComment = false; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const role = ROLES[code];
      if (role === WORD && !inComment) break;
      if (role === COMMENT) inComment = true;
      if (role !== LINE_END) continue;
      if (!pastLineEnds) return false;
      inComment = false;
      if (code !== CR || text.charCodeAt(at + 1) !== LF) line++;
    }
    if (at === text.length) return false;
    this.line = line;
    this.#start = at;
    while (at < text.length && ROLES[text.charCodeAt(at)] === WORD) at++;
    this.#end = at;
    return true;
  }

  get length(): number {
    return this.#end - this.#start;
  }

  get word(): string {
    return this.text.slice(this.#start, this.#end);
  }

  get startsWithDigit(): boolean {
    return /\d/.test(this.text[this.#start]);
  }

  /** The word's value if it is all digits in base `radix`, or else null. */
  number(radix: 2 | 10): number | null {
    let value = 0;
    for (let at = this.#start; at < this.#end; at++) {
      const digit = this.text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit >= radix) return null;
      value = value * radix + digit;
    }
    return value;
  }

  /** The word, cut short, for a message to quote. */
  get excerpt(): string {
    return excerpt(this.word);
  }
}
