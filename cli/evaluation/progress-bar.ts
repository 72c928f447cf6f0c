import { type EvaluateOptions, evaluate } from "../../verify/evaluation/evaluate.ts";
import type { Evaluation } from "../../verify/evaluation/types.ts";

/** `evaluate`, with a bar if a person is watching. */
export async function evaluateWithBar(options: EvaluateOptions): Promise<Evaluation> {
  if (!process.stderr.isTTY) return evaluate(options);
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({ format: "{bar} {value}/{total} cases", clearOnComplete: true, linewrap: true });
  let total = 0;
  bar.start(1, 0);
  try {
    for (const suite of options.suites) for await (const _line of suite.lines()) bar.setTotal(++total);
    return await evaluate({ ...options, onProgress: (_done, read) => bar.update(read) });
  } finally {
    bar.stop();
  }
}
