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
  for (let input = 0; input < width; input++) {
    present[count] = input;
    count += +(from[input] !== 0);
  }
  // Each addition waits for the one before it, so four units are summed side by side. The last may be summed again.
  const last = to.length - 1;
  for (let unit = 0; unit <= last; unit += 4) {
    const b = Math.min(unit + 1, last);
    const c = Math.min(unit + 2, last);
    const d = Math.min(unit + 3, last);
    const rowA = unit * (width + 1);
    const rowB = b * (width + 1);
    const rowC = c * (width + 1);
    const rowD = d * (width + 1);
    let sumA = rows[rowA + width] as number;
    let sumB = rows[rowB + width] as number;
    let sumC = rows[rowC + width] as number;
    let sumD = rows[rowD + width] as number;
    for (let at = 0; at < count; at++) {
      const input = present[at] as number;
      const value = from[input] as number;
      sumA += (rows[rowA + input] as number) * value;
      sumB += (rows[rowB + input] as number) * value;
      sumC += (rows[rowC + input] as number) * value;
      sumD += (rows[rowD + input] as number) * value;
    }
    to[unit] = Math.max(floor, sumA);
    to[b] = Math.max(floor, sumB);
    to[c] = Math.max(floor, sumC);
    to[d] = Math.max(floor, sumD);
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
