/** A sum of weights, each times a value. */
export type Terms = { at: number; value: number }[];

export const sumOf = (terms: Terms, weights: Float64Array): number =>
  terms.reduce((sum, { at, value }) => sum + value * (weights[at] as number), 0);

export function addTo(gradient: Float64Array, terms: Terms, amount: number): void {
  for (const { at, value } of terms) gradient[at] = (gradient[at] as number) + amount * value;
}

const ROUNDS = 250;

/** Named weights, each pulled to its prior. A weight with a prior keeps that prior's sign. */
export class Fit {
  readonly #places = new Map<string, number>();
  readonly #priors: number[] = [];
  #weights = new Float64Array();

  termsOf(table: string, signs: Record<string, number | boolean>, priors: Record<string, number> = {}): Terms {
    return Object.entries(signs).flatMap(([name, value]) => {
      const key = `${table}/${name}`;
      if (!this.#places.has(key)) this.#places.set(key, this.#priors.push(priors[name] ?? 0) - 1);
      return value ? [{ at: this.#places.get(key) as number, value: Number(value) }] : [];
    });
  }

  /** Adam over the whole batch, so that the order of examples does not matter. */
  descend(penalty: number, addGradient: (weights: Float64Array, gradient: Float64Array) => void): void {
    const weights = Float64Array.from(this.#priors);
    const [mean, square] = [weights.map(() => 0), weights.map(() => 0)];
    for (let round = 1; round <= ROUNDS; round++) {
      const gradient = weights.map((weight, at) => penalty * (weight - (this.#priors[at] as number)));
      addGradient(weights, gradient);
      for (const [at, slope] of gradient.entries()) {
        mean[at] = 0.9 * (mean[at] as number) + 0.1 * slope;
        square[at] = 0.95 * (square[at] as number) + 0.05 * slope ** 2;
        const step = (0.2 * (1 - round / ROUNDS) * (mean[at] as number)) / (Math.sqrt(square[at] as number) + 1e-6);
        const moved = (weights[at] as number) - step;
        weights[at] = moved * (this.#priors[at] as number) < 0 ? 0 : moved;
      }
    }
    this.#weights = weights;
  }

  table(table: string): Record<string, number> {
    const own = [...this.#places].filter(([key]) => key.startsWith(`${table}/`));
    return Object.fromEntries(
      own.map(([key, at]) => [key.slice(table.length + 1), Math.round(10 * (this.#weights[at] as number)) / 10 || 0]),
    );
  }
}
