import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { message } from "../messages/message.ts";
import { fail, ok, type Result } from "../result.ts";
import { GRIDS, MAX_CELLS, type Maze, OUTSIDE } from "./maze.ts";
import { damagedCell, gridTopology, shapedSizeRefusal } from "./topology.ts";

/**
 * Both begin with their version, then columns, rows, start and finish as big-endian 32-bit numbers. The form for
 * shapes has the grid in one more byte.
 */
const [PLAIN, SHAPED] = [{ version: 1, headerBytes: 17, bits: 2 }, { version: 2, headerBytes: 18, bits: 4 }];
const DAMAGED = message("mazeFile.stored.damaged");

/** The form in which mazes are stored: two bits a cell, or four in a shaped maze. */
export function packMaze({ grid, columns, rows, start, finish, walls }: Maze): Uint8Array<ArrayBuffer> {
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

export function unpackMaze(bytes: Uint8Array): Result<Maze> {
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
