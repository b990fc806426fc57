import { fail, ok, type Result } from "../result.ts";
import { MAX_CELLS, type Maze } from "./maze.ts";

const VERSION = 1;
/** The version, then columns, rows, start and finish as big-endian 32-bit numbers. */
const HEADER_BYTES = 17;
const CELLS_PER_BYTE = 4;
const DAMAGED = "The stored maze is damaged.";

function packedLength(cells: number): number {
  return HEADER_BYTES + Math.ceil(cells / CELLS_PER_BYTE);
}

function shiftOf(cell: number): number {
  return (cell % CELLS_PER_BYTE) * 2;
}

/** The form in which mazes are stored: two bits a cell. */
export function packMaze({ columns, rows, start, finish, walls }: Maze): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(packedLength(walls.length));
  const header = new DataView(bytes.buffer);
  header.setUint8(0, VERSION);
  [columns, rows, start, finish].forEach((value, index) => header.setUint32(1 + index * 4, value));
  for (let cell = 0; cell < walls.length; cell++) bytes[HEADER_BYTES + (cell >> 2)] |= walls[cell] << shiftOf(cell);
  return bytes;
}

export function unpackMaze(bytes: Uint8Array): Result<Maze> {
  if (bytes.length < HEADER_BYTES) return fail(DAMAGED);
  if (bytes[0] !== VERSION) return fail(`The stored maze is in format ${bytes[0]}, which this version can't read.`);
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [columns, rows, start, finish] = [0, 1, 2, 3].map((index) => header.getUint32(1 + index * 4));
  const cells = columns * rows;
  if (cells > MAX_CELLS || bytes.length !== packedLength(cells) || start >= cells || finish >= cells) {
    return fail(DAMAGED);
  }
  const walls = new Uint8Array(cells);
  for (let cell = 0; cell < cells; cell++) walls[cell] = (bytes[HEADER_BYTES + (cell >> 2)] >> shiftOf(cell)) & 0b11;
  return ok({ columns, rows, start, finish, walls });
}

/** The packed form as Base64, for pages and browser storage. */
export function mazeToText(maze: Maze): string {
  return toBase64(packMaze(maze));
}

export function mazeFromText(text: string): Result<Maze> {
  try {
    return unpackMaze(fromBase64(text));
  } catch {
    return fail(DAMAGED);
  }
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function toBase64(bytes: Uint8Array): string {
  if (bytes.toBase64) return bytes.toBase64();
  // Older tablets lack that.
  const slice = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += slice) binary += String.fromCharCode(...bytes.subarray(at, at + slice));
  return btoa(binary);
}
