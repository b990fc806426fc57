import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { GRIDS, MAX_CELLS, type Maze, OUTSIDE, PIECES } from "./maze.ts";
import { pieceFits, placedPieces, rulesRefusal } from "./rules/pieces.ts";
import { damagedCell, gridTopology, shapedSizeRefusal } from "./topology.ts";

/**
 * Both begin with their version, then columns, rows, start and finish as big-endian 32-bit numbers. The form for
 * shapes has the grid in one more byte.
 */
const [PLAIN, SHAPED] = [{ version: 1, headerBytes: 17, bits: 2 }, { version: 2, headerBytes: 18, bits: 4 }];
const DAMAGED = message("mazeFile.stored.damaged");

/** After its version come 32-bit numbers: how many pieces there are, and each of them. Then come the packed walls. */
const RULED = { version: 3, headerBytes: 5, kinds: 16 };

/** The form in which mazes are stored: two bits a cell, or four in a shaped maze. */
export function packMaze(maze: Maze): Uint8Array<ArrayBuffer> {
  const walls = packWalls(maze);
  if (!maze.pieces) return walls;
  const numbers = placedPieces(maze).map(([slot, piece]) => slot * RULED.kinds + PIECES.indexOf(piece));
  const bytes = new Uint8Array(RULED.headerBytes + numbers.length * 4 + walls.length);
  bytes[0] = RULED.version;
  [numbers.length, ...numbers].forEach((value, index) => new DataView(bytes.buffer).setUint32(1 + index * 4, value));
  bytes.set(walls, bytes.length - walls.length);
  return bytes;
}

export function unpackMaze(bytes: Uint8Array): Result<Maze> {
  if (bytes[0] !== RULED.version || bytes.length < RULED.headerBytes) return unpackWalls(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint32(1);
  const bare = unpackWalls(bytes.subarray(RULED.headerBytes + count * 4));
  if (!bare.ok) return bare;
  const numbers = Array.from({ length: count }, (_, index) => view.getUint32(RULED.headerBytes + index * 4));
  const pieces = new Map(numbers.map((value) => [Math.floor(value / RULED.kinds), PIECES[value % RULED.kinds]]));
  const maze = { ...bare.value, pieces };
  const allFit = [...pieces].every(([slot, piece]) => piece && pieceFits(maze, slot, piece));
  return count > 0 && allFit && !rulesRefusal(maze) ? ok(maze) : fail(DAMAGED);
}

function packWalls({ grid, columns, rows, start, finish, walls }: Maze): Uint8Array<ArrayBuffer> {
  const { version, headerBytes, bits } = grid ? SHAPED : PLAIN;
  const bytes = new Uint8Array(headerBytes + Math.ceil(walls.length * bits / 8));
  const header = new DataView(bytes.buffer);
  header.setUint8(0, version);
  [columns, rows, start, finish].forEach((value, index) => header.setUint32(1 + index * 4, value));
  if (grid) bytes[headerBytes - 1] = GRIDS.indexOf(grid);
  for (let cell = 0; cell < walls.length; cell++) {
    bytes[headerBytes + (cell * bits >> 3)] |= walls[cell] << (cell * bits & 7);
  }
  return bytes;
}

function unpackWalls(bytes: Uint8Array): Result<Maze> {
  if (bytes.length <= PLAIN.headerBytes) return fail(DAMAGED);
  const form = [PLAIN, SHAPED].find(({ version }) => version === bytes[0]);
  if (!form) return fail(message("mazeFile.stored.otherVersion", { version: bytes[0] }));
  const { headerBytes, bits } = form;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [columns, rows, start, finish] = [0, 1, 2, 3].map((index) => header.getUint32(1 + index * 4));
  const size = { columns, rows, ...form === SHAPED && { grid: GRIDS[bytes[headerBytes - 1]] } };
  if (columns * rows > MAX_CELLS || (form === SHAPED && (!size.grid || shapedSizeRefusal(size)))) return fail(DAMAGED);
  const { cells } = gridTopology(size);
  if (bytes.length !== headerBytes + Math.ceil(cells * bits / 8) || start >= cells || finish >= cells) {
    return fail(DAMAGED);
  }
  const walls = new Uint8Array(cells);
  const mask = (1 << bits) - 1;
  for (let cell = 0; cell < cells; cell++) {
    walls[cell] = bytes[headerBytes + (cell * bits >> 3)] >> (cell * bits & 7) & mask;
  }
  const maze = { ...size, start, finish, walls };
  const damaged = form === SHAPED && (walls[start] === OUTSIDE || walls[finish] === OUTSIDE || damagedCell(maze) >= 0);
  return damaged ? fail(DAMAGED) : ok(maze);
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
