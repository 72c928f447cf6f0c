/** Splits a stream's chunks into lines, and copies none of them. */
export class LineSplitter {
  /** The line that has not ended yet, and its size in bytes. */
  rest: Buffer[] = [];
  pending = 0;

  /** The lines that this chunk ends, each as the chunks that it came in. */
  take(chunk: Buffer): Buffer[][] {
    const lines: Buffer[][] = [];
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; start = end + 1, end = chunk.indexOf("\n", start)) {
      lines.push([...this.rest, chunk.subarray(start, end)]);
      [this.rest, this.pending] = [[], 0];
    }
    this.rest.push(chunk.subarray(start));
    this.pending += chunk.length - start;
    return lines;
  }
}
