/** Fits the detector's network by stochastic gradient descent. */
import { layer, type NetworkFile } from "../../runtime/engine/index.ts";
import { type Random, randomFrom } from "../../synth/training/random.ts";

export interface Row {
  inputs: Float32Array;
  planted: boolean;
  /** What the row counts for, for each output. */
  weights: number[];
}

const UNITS = 32;
const PASSES = 5;
const RATE = 0.01;
const DECAY = 1e-4;
/** The share of inputs that each step does not see. A new kind of attack lacks some of the marks of the known ones. */
const DROPPED = 0.15;

const initial = (units: number, inputs: number, random: Random) =>
  Float32Array.from({ length: units * (inputs + 1) }, () => (random.next() - 0.5) * Math.sqrt(6 / inputs));

/** Moves one unit's weights against its error. */
function descend(rows: Float32Array, unit: number, from: Float32Array, step: number, kept: number): void {
  let at = unit * (from.length + 1);
  for (let input = 0; input < from.length; input++, at++)
    rows[at] = kept * (rows[at] as number) - step * (from[input] as number);
  rows[at] = (rows[at] as number) - step;
}

const rowsOf = (weights: Float32Array, width: number) =>
  Array.from({ length: weights.length / (width + 1) }, (_, unit) =>
    [...weights.subarray(unit * (width + 1), (unit + 1) * (width + 1))].map((value) => Number(value.toFixed(3)) || 0),
  );

export function fitNetwork(given: Row[], names: string[]): NetworkFile {
  const random = randomFrom(1);
  const width = given[0]?.weights.length ?? 0;
  const [hidden, outputs] = [initial(UNITS, names.length, random), initial(width, UNITS, random)];
  const means = Float32Array.from(
    names,
    (_, at) => given.reduce((sum, row) => sum + (row.inputs[at] ?? 0), 0) / given.length,
  );
  const [seen, units, blame] = [new Float32Array(names.length), new Float32Array(UNITS), new Float32Array(UNITS)];
  const margins = new Float32Array(width);
  let left = PASSES * given.length;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { inputs, planted, weights } of random.shuffled(given)) {
      const rate = (RATE * left--) / (PASSES * given.length);
      seen.set(inputs);
      for (let drop = 0; drop < DROPPED * seen.length; drop++) {
        const at = Math.floor(random.next() * seen.length);
        seen[at] = means[at] as number;
      }
      layer(hidden, seen, units, 0);
      layer(outputs, units, margins, Number.NEGATIVE_INFINITY);
      blame.fill(0);
      for (const [output, weight] of weights.entries()) {
        if (weight === 0) continue;
        const error = weight * (1 / (1 + Math.exp(-(margins[output] as number))) - Number(planted));
        for (let unit = 0; unit < UNITS; unit++)
          blame[unit] = (blame[unit] as number) + error * (outputs[output * (UNITS + 1) + unit] as number);
        descend(outputs, output, units, rate * error, 1 - rate * DECAY);
      }
      for (let unit = 0; unit < UNITS; unit++)
        if ((units[unit] as number) > 0) descend(hidden, unit, seen, rate * (blame[unit] as number), 1 - rate * DECAY);
    }
  }
  return { inputs: names, hidden: rowsOf(hidden, names.length), outputs: rowsOf(outputs, UNITS) };
}
