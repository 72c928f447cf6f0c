import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { CLI } from "../support/cli.ts";
import { directory } from "../support/directory.ts";

export const workflow = (name) => parse(readFileSync(join(".github/workflows", name), "utf8"));

/** Runs a job's last script as Actions does, with the built tool as `skills`. */
export function runLastStep(job, cwd, env) {
  const bin = directory();
  symlinkSync(CLI, join(bin, "skills"));
  const options = { cwd, env: { ...process.env, PATH: `${bin}:${process.env.PATH}`, ...env }, encoding: "utf8" };
  return spawnSync("bash", ["-e", "-c", job.steps.findLast(({ run }) => run).run], options);
}
