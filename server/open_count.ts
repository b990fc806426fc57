/** Counts what is open, in all and for each address. What has no address counts only towards the total. */
export class OpenCount {
  total = 0;
  #counts = new Map<string | null, number>();

  of(address: string | null): number {
    return address === null ? 0 : this.#counts.get(address) ?? 0;
  }

  /** Returns the function that takes it off again, to be called once. */
  add(address: string | null): () => void {
    this.#change(address, 1);
    return () => this.#change(address, -1);
  }

  #change(address: string | null, by: number): void {
    this.total += by;
    const count = (this.#counts.get(address) ?? 0) + by;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
