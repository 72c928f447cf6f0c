/** Running sums of weighted columns, so that the mean around any sentence takes constant time. */
export class Means {
  readonly #sums: Float64Array;
  readonly #width: number;
  #rows = 0;

  /** One more column, which is 1 in every row, sums the weights. */
  constructor(rows: number, columns: number) {
    this.#width = columns + 1;
    this.#sums = new Float64Array((rows + 1) * this.#width);
  }

  add(weight: number, values: Float64Array): void {
    const [sums, width] = [this.#sums, this.#width];
    const last = this.#rows++ * width;
    for (let column = 0; column < width; column++)
      sums[last + width + column] = (sums[last + column] as number) + weight * (values[column] as number);
  }

  /** Of the sentences within `reach`, without this one and the two beside it. */
  around(column: number, at: number, reach = this.#rows): number {
    return this.#outer(column, at, reach) / (this.#outer(this.#width - 1, at, reach) + 1);
  }

  #outer(column: number, at: number, reach: number): number {
    return (
      this.#upTo(column, at + reach + 1) -
      this.#upTo(column, at + 2) +
      this.#upTo(column, at - 1) -
      this.#upTo(column, at - reach)
    );
  }

  #upTo(column: number, row: number): number {
    return this.#sums[Math.max(0, Math.min(row, this.#rows)) * this.#width + column] as number;
  }
}
