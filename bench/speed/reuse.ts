/** A replay after one skill has changed, as in a round of synthesis or a gate, against a full one. */
import { bundledLibrary } from "../../runtime/library/bundled.ts";
import { findHarness } from "../../runtime/library/find.ts";
import type { Library } from "../../runtime/library/types.ts";
import { evaluate } from "../../verify/evaluation/evaluate.ts";
import { createMemo } from "../../verify/evaluation/memo.ts";
import { memorySuite } from "../../verify/evaluation/suite.ts";
import type { Inputs, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { cpuMs, median } from "../program/timing.ts";

const SAMPLE = 1000;

/** Under another digest, nothing that the skill replied earlier is reused. */
const withChanged = (library: Library, name: string): Library => ({
  ...library,
  skills: library.skills.map((skill) =>
    skill.manifest.name === name ? { ...skill, digest: `changed ${name}` } : skill,
  ),
});

export async function* measure({ traces }: Inputs): Rows {
  const [library, memo] = [await bundledLibrary(), createMemo()];
  const runs = (await runsIn(traces, SAMPLE)).map((run, at) => ({ ...JSON.parse(run), id: String(at) }));
  const suites = [memorySuite("sample", runs)];
  await evaluate({ library, suites, memo });
  const full = await cpuMs(() => evaluate({ library, suites, workers: 1 }));
  const { trigger, feedback } = findHarness(library).modules;
  const times = [];
  for (const { skill } of [...trigger, ...feedback]) {
    times.push(await cpuMs(() => evaluate({ library: withChanged(library, skill), suites, memo })));
  }
  for (const [which, ms] of Object.entries({ median: median(times), slowest: Math.max(...times) })) {
    yield {
      what: `speed of a replay after one skill changed, ${which} of ${times.length} skills`,
      figure: [full / ms, "times"],
      beside: { "a full, warm replay": [full / 1000, "s"] },
      goal: { atLeast: 3 },
    };
  }
}
