const EMPTY = -1;

/** Finds a feature by the numbers of its two parts. It is an open hash table, which a Map takes twice as long to search. */
export class FeatureTable {
  /** Three numbers an entry: the feature, and its parts. */
  readonly #entries: Int32Array;
  readonly #shift: number;
  /** Random, so that no weights file can be made to collide. */
  readonly #factor = (Math.random() * 2 ** 32) | 1;

  constructor(most: number) {
    this.#shift = Math.clz32(2 * most + 1);
    // A run of taken entries may go past the last place that a hash can give.
    this.#entries = new Int32Array(3 * (2 ** (32 - this.#shift) + most)).fill(EMPTY);
  }

  set(first: number, second: number, feature: number): void {
    const at = this.#placeOf(first, second);
    this.#entries[at] = feature;
    this.#entries[at + 1] = first;
    this.#entries[at + 2] = second;
  }

  /** Negative if there is none. */
  get(first: number, second: number): number {
    return this.#entries[this.#placeOf(first, second)] as number;
  }

  #placeOf(first: number, second: number): number {
    const entries = this.#entries;
    let at = 3 * (Math.imul(Math.imul(first, this.#factor) ^ second, 0x9e3779b1) >>> this.#shift);
    while (entries[at] !== EMPTY && (entries[at + 1] !== first || entries[at + 2] !== second)) at += 3;
    return at;
  }
}
