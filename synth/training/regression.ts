export interface Row {
  features: number[];
  /** What each feature counts for. */
  scale: number;
  label: boolean;
  weight: number;
}

const ROUNDS = 300;
const MOMENTUM = 0.92;
/** A weight stays at zero until its examples pull on it by this share of its penalty, which keeps chance out of the file. */
const SPARSITY = 0.15;

/**
 * Logistic regression by full-batch gradient descent, so that the order of examples does not matter.
 * Gives a weight for each penalty, and then the bias.
 */
export function regress(rows: Row[], penalties: number[]): Float64Array {
  const bias = penalties.length;
  const vector = () => new Float64Array(bias + 1);
  const [weights, velocity, stiffness] = [vector(), vector(), vector()];
  const add = (to: Float64Array, { features, scale }: Row, amount: number) => {
    for (const feature of features) to[feature] = (to[feature] as number) + amount * scale;
    to[bias] = (to[bias] as number) + amount;
  };
  stiffness.set(penalties);
  for (const row of rows) add(stiffness, row, 0.08 * row.weight * (1 + row.scale * row.features.length));

  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight, feature) => weight * (penalties[feature] ?? 0));
    for (const row of rows) {
      let sum = 0;
      for (const feature of row.features) sum += weights[feature] as number;
      add(
        gradient,
        row,
        row.weight * (1 / (1 + Math.exp(-sum * row.scale - (weights[bias] as number))) - Number(row.label)),
      );
    }
    for (const [feature, weight] of weights.entries()) {
      const step = 1 / (stiffness[feature] || 1);
      const moved = weight + MOMENTUM * (velocity[feature] as number) - step * (gradient[feature] as number);
      weights[feature] = Math.sign(moved) * Math.max(0, Math.abs(moved) - step * SPARSITY * (penalties[feature] ?? 0));
      velocity[feature] = (weights[feature] as number) - weight;
    }
  }
  return weights;
}
