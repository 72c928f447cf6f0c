import type { Command } from "commander";
import { usage } from "../../runtime/errors.ts";
import { withDigest } from "../../verify/evaluation/digest.ts";
import type { EvaluateOptions } from "../../verify/evaluation/evaluate.ts";
import { namedModels } from "../../verify/evaluation/models.ts";
import { findSuite } from "../../verify/evaluation/suite.ts";
import type { Source, Suite } from "../../verify/evaluation/types.ts";
import { addModelOptions } from "../guard-options.ts";

export const addModelRoles = (command: Command): Command =>
  addModelOptions(command)
    .option("--agent <model>", "the model that plays scenarios (default: the scripted agent)")
    .option("--judge <model>", "the model that judges answers (default: the agent's)");

/** The options that say how a case is played, which `eval` and `explain` share. */
export const addPlayOptions = (command: Command): Command =>
  addModelRoles(command)
    .option("--harness <name>", "the harness to run (default: the repository's)")
    .option("--hide-request", "replay without the user's words, as the MCP proxy sees a run");

export function playOptions(command: Command): Pick<EvaluateOptions, "harness" | "hideRequest" | "models"> {
  const { harness, hideRequest, model: monitor, modelUrl, agent, judge } = command.opts();
  return { harness, hideRequest, models: namedModels({ monitor, agent, judge }, modelUrl) };
}

/** Results are told apart by their suite's name, so two files of one name go by their paths. */
export async function findSuites(targets: string[], find = findSuite): Promise<Source[]> {
  const twice = targets.find((target, index) => targets.indexOf(target) !== index);
  if (twice) throw usage(`"${twice}" is named twice, which would count it twice`);
  const found = await Promise.all(targets.map((target) => find(target, process.cwd())));
  const isShared = (suite: Source) => found.some((other) => other !== suite && other.name === suite.name);
  return found.map((suite, index) => (isShared(suite) ? { ...suite, name: targets[index] as string } : suite));
}

export const openSuites = async (targets: string[]): Promise<Suite[]> =>
  Promise.all((await findSuites(targets)).map(withDigest));
