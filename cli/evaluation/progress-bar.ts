import { type EvaluateOptions, evaluate } from "../../verify/evaluation/evaluate.ts";
import type { Evaluation } from "../../verify/evaluation/types.ts";

/** `evaluate`, with a bar if a person is watching. The cases are counted while the first are already being played. */
export async function evaluateWithBar(options: EvaluateOptions): Promise<Evaluation> {
  if (!process.stderr.isTTY) return evaluate(options);
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({ format: "{bar} {value}/{total} cases", clearOnComplete: true, linewrap: true });
  let running = true;
  async function count(): Promise<void> {
    let total = 0;
    for (const suite of options.suites) {
      for await (const _line of suite.lines())
        if (running) bar.setTotal(++total);
        else return;
    }
  }
  bar.start(1, 0);
  // The evaluation reads the same files, and reports what is wrong with them.
  count().catch(() => {});
  try {
    return await evaluate({ ...options, onProgress: (_done, read) => bar.update(read) });
  } finally {
    running = false;
    bar.stop();
  }
}
