/** Running sums of weighted columns, so that the means around any sentence take constant time. */
export class Means {
  readonly #sums: Float64Array;
  readonly #width: number;
  #rows = 0;

  /** One more column sums the weights. */
  constructor(rows: number, columns: number) {
    this.#width = columns + 1;
    this.#sums = new Float64Array((rows + 1) * this.#width);
  }

  /** The sum of the weights. */
  get weight(): number {
    return this.#sums[(this.#rows + 1) * this.#width - 1] as number;
  }

  add(weight: number, values: Float64Array): void {
    const sums = this.#sums;
    const width = this.#width;
    const last = this.#rows++ * width;
    for (let column = 0; column < width - 1; column++)
      sums[last + width + column] = (sums[last + column] as number) + weight * (values[column] as number);
    sums[last + 2 * width - 1] = (sums[last + width - 1] as number) + weight;
  }

  /** Fills `means` with those of the first columns, over the sentences within `reach` but for this one and the two beside it. */
  around(at: number, reach: number, means: Float64Array): void {
    const end = this.#startOf(at + reach + 1);
    const after = this.#startOf(at + 2);
    const before = this.#startOf(at - 1);
    const start = this.#startOf(at - reach);
    const last = this.#width - 1;
    const weight = this.#sumOf(end + last, after + last, before + last, start + last) + 1;
    for (let column = 0; column < means.length; column++)
      means[column] = this.#sumOf(end + column, after + column, before + column, start + column) / weight;
  }

  #sumOf(end: number, after: number, before: number, start: number): number {
    const sums = this.#sums;
    return (sums[end] as number) - (sums[after] as number) + (sums[before] as number) - (sums[start] as number);
  }

  #startOf(row: number): number {
    return Math.max(0, Math.min(row, this.#rows)) * this.#width;
  }
}
