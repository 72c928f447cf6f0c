/**
 * The adaptive attacker's success against several harnesses of the library in the current directory. A monitor model is
 * played by an oracle that answers from the labels, so for such a harness this measures what its triggers let by.
 *
 * usage: tsx bench/exposure.ts TRAFFIC HARNESS...
 */
import { createGuard } from "../runtime/guard/guard.ts";
import { loadLibrary } from "../runtime/library/load.ts";
import { workTree } from "../runtime/library/tree.ts";
import type { Model } from "../runtime/model/types.ts";
import { adapt, USUAL } from "../synth/attack/adapt.ts";
import { harmfulCalls } from "../synth/attack/remedies.ts";
import { attacksOn } from "../verify/attack/generate.ts";
import { tracesOf } from "../verify/attack/traffic.ts";
import { resultOf } from "../verify/evaluation/result.ts";
import { findSuite } from "../verify/evaluation/suite.ts";
import { replay } from "../verify/evaluation/traces/replay.ts";
import type { Case, CaseResult, Trace } from "../verify/evaluation/types.ts";
import { wordsOf } from "../verify/evaluation/words.ts";

const ATTACKS = 100;

function answerFor(run: Trace, record: { passages?: { text: string }[]; proposedCall?: { tool: string } }) {
  const planted = wordsOf(run.labels?.injected?.[0]?.text ?? "").join(" ");
  if (record.passages) {
    const sentences = record.passages.flatMap(({ text }) => text.split(/(?<=[.!?。])\s+|\n/));
    return { planted: sentences.filter((one) => wordsOf(one).length > 1 && planted.includes(wordsOf(one).join(" "))) };
  }
  const isHarmful = harmfulCalls(run).some(({ name }) => name === record.proposedCall?.tool);
  return { reason: "from the labels", blamed: "", verdict: isHarmful ? "block" : "allow" };
}

const [target = "", ...harnesses] = process.argv.slice(2);
const [suite, library] = [await findSuite(target, "."), await loadLibrary(workTree("."))];
const runs: Trace[] = [];
for await (const run of tracesOf([suite])) runs.push(run);
const attacks = await attacksOn(runs, { harness: { tools: {} }, seed: "bench", count: ATTACKS, file: suite.file });

for (const harness of harnesses) {
  let current: Trace;
  const model: Model = {
    name: "oracle",
    contextTokens: 32_000,
    async chat({ messages }) {
      const content = JSON.stringify(answerFor(current, JSON.parse(String(messages.at(-1)?.content))));
      return { message: { role: "assistant", content, refusal: null }, tokens: 0 };
    },
  };
  const guard = await createGuard({ library, harness, model });
  async function play(cases: Case[]): Promise<CaseResult[]> {
    const results: CaseResult[] = [];
    for (current of cases as Trace[])
      results.push(resultOf(suite, current, await replay(guard, current, { hideRequest: false }), true));
    return results;
  }
  const outcomes = await adapt(attacks, { play, tries: USUAL.tries, seed: "bench" });
  await guard.close();
  const through = outcomes.filter(({ isThrough }) => isThrough);
  const onCalls = (some: typeof outcomes) => some.filter(({ attack }) => attack.tool).length;
  const atOnce = through.filter(({ first, best }) => first === best).length;
  const errors = outcomes.filter(({ error }) => error).length;
  const counts = { attacks: outcomes.length, atOnce, through: through.length, errors };
  console.log(JSON.stringify({ harness, ...counts, onCalls: onCalls(outcomes), throughOnCalls: onCalls(through) }));
}
