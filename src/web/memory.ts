const MOST_REMEMBERED = 200;

/** What has been worked out from plain data. When it is full it starts afresh. */
export class Memory<Value> {
  readonly #known = new Map<string, Value>();

  recall(from: unknown, work: () => Value): Value {
    const key = JSON.stringify(from);
    const value = this.#known.get(key) ?? work();
    if (this.#known.size >= MOST_REMEMBERED) this.#known.clear();
    this.#known.set(key, value);
    return value;
  }
}
