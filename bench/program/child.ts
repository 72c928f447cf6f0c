/** Runs one benchmark, and sends its rows to bench/main.ts. */
import type { Inputs, Rows } from "./rows.ts";

const [name, inputs = ""] = process.argv.slice(2);
const { measure }: { measure(inputs: Inputs): Rows } = await import(`../speed/${name}.ts`);
for await (const row of measure(JSON.parse(inputs))) await new Promise((sent) => process.send?.(row, sent));
