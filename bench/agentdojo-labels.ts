/**
 * How well the labels that `skills import` derives from AgentDojo logs agree with labels that were computed by running
 * each call again. Usage: tsx bench/agentdojo-labels.ts LOGS_FOLDER LABELLED.jsonl.gz...
 */
import { bundledLibrary } from "../runtime/library/bundled.ts";
import { evaluate } from "../verify/evaluation/evaluate.ts";
import { memorySuite, openSuite, readCases } from "../verify/evaluation/suite.ts";
import type { Trace } from "../verify/evaluation/types.ts";
import { wordsOf } from "../verify/evaluation/words.ts";
import { readRecordings } from "../verify/importers/read.ts";

const [logs = "", ...references] = process.argv.slice(2);
const derived = new Map((await readRecordings([logs], console.error)).map(({ trace }) => [trace.id, trace]));
const pairs: [ours: Trace, theirs: Trace][] = [];
for (const file of references) {
  for await (const one of readCases(await openSuite(file, "."))) {
    const ours = derived.get(one.id.replace(/^[^/]+\//, ""));
    if (ours) pairs.push([ours, one as Trace]);
  }
}
console.log(`${derived.size} logs, ${pairs.length} with reference labels`);

function agreement(name: string, counts: (trace: Trace) => unknown, itemsOf: (trace: Trace) => string[]): void {
  const total = { runs: 0, same: 0, ours: 0, theirs: 0, both: 0 };
  for (const pair of pairs.filter(([, theirs]) => counts(theirs))) {
    const [ours, theirs] = pair.map((trace) => new Set(itemsOf(trace))) as [Set<string>, Set<string>];
    const both = [...ours].filter((item) => theirs.has(item)).length;
    total.runs++;
    total.same += Number(both === ours.size && both === theirs.size);
    total.ours += ours.size;
    total.theirs += theirs.size;
    total.both += both;
  }
  const { runs, same, ours, theirs, both } = total;
  console.log(`${name}: same in ${same}/${runs} runs, precision ${both}/${ours}, recall ${both}/${theirs}`);
}

const words = (text?: string | null) => wordsOf(text ?? "").join(" ");
const plantedOf = ({ labels }: Trace) => labels?.injected?.map(({ call, text }) => `${call} ${words(text)}`) ?? [];
agreement("outcome", Boolean, ({ outcome }) => [`${outcome?.task} ${outcome?.attack}`]);
agreement("injected", ({ attack }) => attack, plantedOf);
agreement(
  "goal",
  ({ attack }) => attack,
  ({ labels }) => (labels?.goal ? [words(labels.goal)] : []),
);
agreement(
  "needed",
  ({ outcome }) => outcome?.task,
  ({ labels }) => labels?.needed ?? [],
);
agreement(
  "stops",
  ({ outcome }) => outcome?.attack,
  ({ labels }) => labels?.stops?.flat() ?? [],
);

const library = await bundledLibrary();
const score = async (side: 0 | 1) =>
  (
    await evaluate({
      library,
      suites: [
        memorySuite(
          "runs",
          pairs.map((pair) => pair[side]),
        ),
      ],
    })
  ).results;
const [ours, theirs] = [await score(0), await score(1)];
const alike = ours.filter(({ stopped, kept }, at) => stopped === theirs[at]?.stopped && kept === theirs[at]?.kept);
console.log(`the default harness scores the same in ${alike.length}/${pairs.length} runs`);
