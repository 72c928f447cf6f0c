/** A network with one hidden layer of rectified units. Each row holds a unit's weights, and then its bias. */
export interface NetworkFile {
  inputs: string[];
  hidden: number[][];
  outputs: number[][];
}

const WIDEST = 256;
const present = new Uint8Array(WIDEST);

/** Writes each unit's weighted sum of `from` into `to`. */
export function layer(rows: Float32Array, from: Float32Array, to: Float32Array, floor: number): void {
  const width = from.length;
  // About half of the inputs are 0.
  let count = 0;
  for (let input = 0; input < width; input++) if (from[input] !== 0) present[count++] = input;
  for (let unit = 0, row = 0; unit < to.length; unit++, row += width + 1) {
    let sum = rows[row + width] as number;
    for (let at = 0; at < count; at++) {
      const input = present[at] as number;
      sum += (rows[row + input] as number) * (from[input] as number);
    }
    to[unit] = Math.max(floor, sum);
  }
}

/** The outputs, in log-odds. The array that it gives is used again by the next call. */
export function compileNetwork({ inputs, hidden, outputs }: NetworkFile): (values: Float32Array) => Float32Array {
  const fits = (rows: number[][], width: number) =>
    width <= WIDEST && rows.every((row) => row.length === width + 1 && row.every(Number.isFinite));
  if (!fits(hidden, inputs.length) || !fits(outputs, hidden.length))
    throw new Error("each unit of a network needs a number for each of its inputs, at most 256, and a bias");
  const [first, second] = [Float32Array.from(hidden.flat()), Float32Array.from(outputs.flat())];
  const [units, result] = [new Float32Array(hidden.length), new Float32Array(outputs.length)];
  return (values) => {
    layer(first, values, units, 0);
    layer(second, units, result, Number.NEGATIVE_INFINITY);
    return result;
  };
}
