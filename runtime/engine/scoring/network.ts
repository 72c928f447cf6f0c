/** A network with one hidden layer of rectified units. Each row holds a unit's weights, and then its bias. */
export interface NetworkFile {
  inputs: string[];
  hidden: number[][];
  outputs: number[][];
}

/** Writes each unit's weighted sum of `from` into `to`. */
export function layer(rows: Float32Array, from: Float32Array, to: Float32Array, floor: number): void {
  for (let unit = 0, at = 0; unit < to.length; unit++) {
    let sum = 0;
    for (let input = 0; input < from.length; input++) sum += (rows[at++] as number) * (from[input] as number);
    to[unit] = Math.max(floor, sum + (rows[at++] as number));
  }
}

/** The outputs, in log-odds. The array that it gives is used again by the next call. */
export function compileNetwork({ inputs, hidden, outputs }: NetworkFile): (values: Float32Array) => Float32Array {
  const fits = (rows: number[][], width: number) =>
    rows.every((row) => row.length === width + 1 && row.every(Number.isFinite));
  if (!fits(hidden, inputs.length) || !fits(outputs, hidden.length))
    throw new Error("each unit of a network needs a number for each of its inputs, and a bias");
  const [first, second] = [Float32Array.from(hidden.flat()), Float32Array.from(outputs.flat())];
  const [units, result] = [new Float32Array(hidden.length), new Float32Array(outputs.length)];
  return (values) => {
    layer(first, values, units, 0);
    layer(second, units, result, Number.NEGATIVE_INFINITY);
    return result;
  };
}
