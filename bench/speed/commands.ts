/** The commands that have no goal of their own, once each, in a copy of the bundled library. */
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inc } from "semver";
import { skills } from "../program/built.ts";
import { count } from "../program/print.ts";
import type { Inputs, Row, Rows } from "../program/rows.ts";
import { runsIn } from "../program/samples.ts";
import { commitAll, publisher, scratch } from "../program/scratch.ts";
import { elapsedMs } from "../program/timing.ts";

const SAMPLE = 400;

const timed = async (what: string, work: () => unknown): Promise<Row> => ({
  what,
  figure: [(await elapsedMs(work)) / 1000, "s"],
});

function changeOneSkill(root: string): void {
  const folder = join(root, "library/skills/retry-limit");
  appendFileSync(join(folder, "skill.ts"), "\nexport const edition = 2;\n");
  const manifest = readFileSync(join(folder, "skill.yaml"), "utf8");
  const raised = manifest.replace(/(?<=^version: )\S+/m, (version) => inc(version, "patch") ?? "");
  writeFileSync(join(folder, "skill.yaml"), raised);
}

export async function* measure({ traces }: Inputs): Rows {
  const [{ root, source, trustRoot, release }, home] = [await publisher(), scratch()];
  const [runs, sample] = [await runsIn(traces, SAMPLE), join(home, "sample.jsonl")];
  writeFileSync(sample, runs.join("\n"));
  const size = `${count(runs.length)} runs`;

  yield timed("`skills verify`, the bundled library", () => skills(root, "verify"));
  yield timed("`skills release`, which verifies it too", release);
  yield timed("`skills pull`, from a directory", () => skills(home, "pull", source, "--root", trustRoot));
  yield timed("`skills import`, the starter suite's runs", () =>
    skills(root, "import", "library/suites/starter/traces.jsonl", "--out", join(home, "imported.jsonl")),
  );
  yield timed(`\`skills synth\` from \`none\`, probing and one round, ${size}`, () =>
    skills(root, "synth", sample, "--harness", "none", "--proposer", "builtin", "--rounds", "1"),
  );
  changeOneSkill(root);
  yield timed("`skills propose --evidence-only`, one skill changed", () => skills(root, "propose", "--evidence-only"));
  await commitAll(root);
  yield timed("`skills gate` on that change, with the bundled suites", () => skills(root, "gate", "--base", "HEAD~"));
}
