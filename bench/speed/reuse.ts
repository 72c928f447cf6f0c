/** A replay after one skill has changed, as in a round of synthesis or a gate, against a full one. */
import assert from "node:assert/strict";
import { bundledLibrary } from "../../runtime/library/bundled.ts";
import { findHarness } from "../../runtime/library/find.ts";
import type { Library } from "../../runtime/library/types.ts";
import { type EvaluateOptions, evaluate } from "../../verify/evaluation/evaluate.ts";
import { createMemo } from "../../verify/evaluation/memo.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import type { CaseResult } from "../../verify/evaluation/types.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { cpuMs, median } from "../program/timing.ts";

const SAMPLE = 1000;

/** Under another digest, nothing that the skill replied earlier is reused. */
const withChanged = (library: Library, name: string): Library => ({
  ...library,
  skills: library.skills.map((skill) =>
    skill.manifest.name === name ? { ...skill, digest: `changed ${name}`, ownDigest: `changed ${name}` } : skill,
  ),
});

/** The skill's decisions are undone, so the runs in which it acted take a course that the memo has not seen. */
function without(library: Library, name: string): Library {
  const harness = findHarness(library);
  const modules = Object.entries(harness.modules).map(([module, entries]) => [
    module,
    entries.filter(({ skill }) => skill !== name),
  ]);
  return { ...library, harnesses: [{ ...harness, modules: Object.fromEntries(modules) }] };
}

export async function* measure({ traces }: Inputs): Rows {
  const [library, memo] = [await bundledLibrary(), createMemo()];
  const runs = (await runsIn(traces, SAMPLE)).map((run, at) => ({ ...JSON.parse(run), id: String(at) }));
  const suites = [memorySuite("sample", runs)];
  async function replayed(options: Pick<EvaluateOptions, "library" | "memo">) {
    let results: CaseResult[] = [];
    const ms = await cpuMs(async () => ({ results } = await evaluate({ ...options, suites, workers: 1 })));
    return { ...options, ms, results };
  }
  await replayed({ library, memo });
  const full = await replayed({ library });
  const { trigger, feedback } = findHarness(library).modules;
  for (const [how, change] of Object.entries({ changed: withChanged, "was removed": without })) {
    const replays = [];
    for (const { skill } of [...trigger, ...feedback]) {
      replays.push(await replayed({ library: change(library, skill), memo }));
    }
    const slowest = replays.reduce((a, b) => (b.ms > a.ms ? b : a));
    assert.deepEqual(slowest.results, (await replayed({ library: slowest.library })).results);
    const times = { median: median(replays.map(({ ms }) => ms)), slowest: slowest.ms };
    for (const [which, ms] of Object.entries(times)) {
      yield {
        what: `speed of a replay after one skill ${how}, ${which} of ${replays.length}`,
        figure: [full.ms / ms, "times"],
        beside: { "a full, warm replay": [full.ms / 1000, "s"] },
        goal: { atLeast: 3 },
      };
    }
  }
}
