import { randomFrom } from "./random.ts";

export interface Row {
  features: Int32Array;
  /** What each feature counts for. */
  scale: number;
  label: boolean;
  weight: number;
  /** Log-odds that another model gives, which the weights then only correct. */
  offset?: number | undefined;
}

const PASSES = 8;

/** The margin at which a row's pull on the weights and its own error balance, by bisection with Newton's steps. */
function balancedMargin(rest: number, reach: number, label: number): number {
  let [low, high] = [rest + reach * (label - 1), rest + reach * label];
  let margin = rest;
  for (let step = 0; step < 20; step++) {
    const chance = 1 / (1 + Math.exp(-margin));
    const error = margin - rest - reach * (label - chance);
    if (Math.abs(error) < 1e-3) break;
    if (error > 0) high = margin;
    else low = margin;
    margin -= error / (1 + reach * chance * (1 - chance));
    if (margin <= low || margin >= high) margin = (low + high) / 2;
  }
  return margin;
}

/**
 * Logistic regression with a quadratic penalty for each feature, by dual coordinate ascent, which needs no step size
 * and few passes. Gives a weight for each penalty, and then the bias.
 */
export function regress(given: Row[], penalties: number[]): Float64Array {
  const rows = randomFrom(1).shuffled(given);
  const bias = penalties.length;
  const slack = Float64Array.from(penalties, (penalty) => 1 / penalty);
  const weights = new Float64Array(bias + 1);
  const pulls = new Float64Array(rows.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let step = 0; step < rows.length; step++) {
      const at = pass % 2 ? rows.length - 1 - step : step;
      const { features, scale, label, weight, offset = 0 } = rows[at] as Row;
      let [sum, give] = [0, 0];
      for (const feature of features) {
        sum += weights[feature] as number;
        give += slack[feature] as number;
      }
      const response = scale * scale * give + 1;
      const rest = offset + scale * sum + (weights[bias] as number) - response * (pulls[at] as number);
      const margin = balancedMargin(rest, response * weight, Number(label));
      const change = (margin - rest) / response - (pulls[at] as number);
      pulls[at] = (pulls[at] as number) + change;
      for (const feature of features)
        weights[feature] = (weights[feature] as number) + change * scale * (slack[feature] as number);
      weights[bias] = (weights[bias] as number) + change;
    }
  }
  return weights;
}
