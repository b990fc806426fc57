/** Keeps the latest to have been set, up to a total weight. */
export class Latest<Value> {
  #values = new Map<string, Value>();
  #weight = 0;

  constructor(private most: number, private weightOf: (value: Value) => number = () => 1) {}

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  set(key: string, value: Value): Value {
    this.delete(key);
    this.#values.set(key, value);
    this.#weight += this.weightOf(value);
    while (this.#weight > this.most) this.delete(this.#values.keys().next().value!);
    return value;
  }

  delete(key: string): void {
    const value = this.#values.get(key);
    if (this.#values.delete(key)) this.#weight -= this.weightOf(value!);
  }
}
