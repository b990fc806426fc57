import { english, type EnglishResult, inEnglish } from "../messages/english.ts";
import { type Message, message } from "../messages/message.ts";
import { fail, ok } from "../result.ts";
import { FILE_TOO_LARGE, MAX_FILE_BYTES, type Maze } from "./maze.ts";
import { readBlockText, readJsonBlocks } from "./read/block_text.ts";
import { findDrawing, readDrawing } from "./read/drawing.ts";
import { withChosenEnds } from "./read/ends.ts";
import { readLineArt } from "./read/line_art.ts";
import { findNum, looksLikeMaz, readMaz, readNum } from "./read/micromouse.ts";
import { mayBeBlocks, positionsRefusal, readNative } from "./read/native.ts";
import { type Header, readHeader, withoutUnreadableTitle } from "./read/native_header.ts";
import { readPicture } from "./read/picture.ts";
import type { PossibleMaze, ReadChoices, Reading } from "./read/reading.ts";
import { OPENING_LENGTH } from "./read/scanner.ts";
import { readShaped } from "./read/shaped.ts";
import { hasEmptyFloor } from "./read/sheet.ts";
import { isBinary, isPng, mazeText, otherFileKind } from "./read/text.ts";
import { findRoute, movesAlong, routeNotice, TOO_MANY_POSITIONS } from "./solve.ts";

export interface LoadedMaze {
  maze: Maze;
  /** The fewest moves from the start to the finish. Null when there is no route, or a notice says that the search stopped. */
  moves: number | null;
  /** English sentences about what was assumed in reading, and what needs mending. */
  notices: string[];
  /** Where there are notices, the code and parameters of each. */
  noticeCodes?: Message[];
}

/** Three of the native format's pairs running on a line, or a size that is alone or before a line of four numbers. */
const NATIVE_SIGNS = /(?:(?<!\w)[01]{2}[ \t,;"]+){2}[01]{2}(?!\w)|^\s*$|^\s*\d+ +\d+(?:\s*$|\s+\d+(?:[ \t]+\d+){3}\s)/;

interface NativeAttempt {
  header: Header | null;
  native: Reading;
}

function attemptNative(text: string): NativeAttempt {
  const header = readHeader(text);
  return header.ok ? { header: header.value, native: readNative(header.value) } : { header: null, native: header };
}

function readNativeText(text: string): NativeAttempt {
  const first = attemptNative(text);
  const untitled = !first.native.ok && withoutUnreadableTitle(text);
  if (!untitled) return first;
  const second = attemptNative(untitled);
  // A header that ran on from the title into the maze would blame a number that is right.
  const ranOn = first.header && second.header && !first.header.ownLines &&
    first.header.sizeLine < second.header.sizeLine && first.header.finish.line >= second.header.sizeLine;
  return second.native.ok || ranOn ? second : first;
}

/** The native format has first claim, since its title may look like anything. */
function readAnyText(text: string, choices: ReadChoices): Reading {
  const opening = text.slice(0, OPENING_LENGTH);
  const declared = readShaped(text, opening) ?? readJsonBlocks(text, choices);
  if (declared) return declared;
  const { header, native } = readNativeText(text);
  if (native.ok) return (mayBeBlocks(native.value) && readBlockText(text, choices)) || native;

  // A spreadsheet's rows of 1s among empty cells can look like a .num file's numbers.
  const num = !header?.ownLines && !hasEmptyFloor(text) && findNum(text);
  if (num) return readNum(num);
  const drawing = findDrawing(text);
  const other = drawing ? readDrawing(text, drawing) : readLineArt(text) ?? readBlockText(text, choices);
  // Under a native header, what looks like a grid of the wrong size is a native file with its pairs split.
  const isNative = header?.ownLines && header.body.fork().next();
  if (other && (!isNative || ((other.ok || other.error.readings) && !drawing))) return other;
  if (!header?.ownLines && !NATIVE_SIGNS.test(opening)) return fail(message("mazeFile.unknownForm"));
  const refusal = header && positionsRefusal(header);
  return refusal ? fail(refusal) : native;
}

function readAnyFile(bytes: Uint8Array, choices: ReadChoices): Reading {
  if (isPng(bytes)) return readPicture(bytes, choices);
  if (looksLikeMaz(bytes)) return readMaz(bytes);
  const text = mazeText(bytes);
  const kind = otherFileKind(bytes, text);
  if (kind) {
    return fail(message(kind === "picture" || kind === "svg" ? "mazeFile.notPng" : "mazeFile.otherKind", { kind }));
  }
  const read = readAnyText(text, choices);
  return !read.ok && isBinary(text) ? fail(message("mazeFile.notText")) : read;
}

/** Ends that are chosen rule out a reading that has a wall there. */
function readAsChosen(bytes: Uint8Array, choices: ReadChoices): Reading {
  const read = readAnyFile(bytes, choices);
  if (read.ok) return withChosenEnds(read.value, choices);
  const fitting = read.error.readings?.map((reading) => withChosenEnds(reading, choices)).filter(({ ok }) => ok);
  return fitting?.length === 1 ? fitting[0] : read;
}

/**
 * Reads a maze file however it was saved. Never throws: a refusal names the line and the cause. A file that can be
 * read two ways is refused with its `readings`, unless `choices` settle it.
 */
export function readMaze(
  bytes: Uint8Array,
  choices: ReadChoices = {},
): EnglishResult<LoadedMaze> & { readings?: PossibleMaze[] } {
  const read = inEnglish(bytes.length > MAX_FILE_BYTES ? fail(FILE_TOO_LARGE) : readAsChosen(bytes, choices));
  if (!read.ok) return read;
  const { maze, notices } = read.value;
  const route = findRoute(maze);
  const moves = route === "unknown" ? null : movesAlong(route);
  const noticeCodes = notices.concat(route === "unknown" ? TOO_MANY_POSITIONS : routeNotice(moves) ?? []);
  return ok({ maze, moves, notices: noticeCodes.map(english), ...noticeCodes.length > 0 && { noticeCodes } });
}
