/** A binary heap of cells, lowest key first. */
export class CellHeap {
  #cells: number[] = [];
  #keys: number[] = [];

  get size(): number {
    return this.#cells.length;
  }

  push(cell: number, key: number): void {
    let at = this.size;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (this.#keys[parent] <= key) break;
      this.#put(at, this.#cells[parent], this.#keys[parent]);
      at = parent;
    }
    this.#put(at, cell, key);
  }

  pop(): number {
    const lowest = this.#cells[0];
    const cell = this.#cells.pop()!;
    const key = this.#keys.pop()!;
    if (this.size === 0) return lowest;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.#keys[child + 1] < this.#keys[child]) child++;
      if (this.#keys[child] >= key) break;
      this.#put(at, this.#cells[child], this.#keys[child]);
      at = child;
    }
    this.#put(at, cell, key);
    return lowest;
  }

  #put(at: number, cell: number, key: number): void {
    this.#cells[at] = cell;
    this.#keys[at] = key;
  }
}
