import { resolve } from "node:path";
import type { OptionValues } from "commander";
import { askGit } from "../../forge/git.ts";
import { milliseconds } from "../../release/duration.ts";
import { usage } from "../../runtime/errors.ts";
import type { ProposerChoice } from "../../synth/proposers/choice.ts";
import { hasSandbox, refuseExposure, refuseSecrets } from "../../synth/proposers/command/isolation.ts";
import { modelFor } from "../../verify/evaluation/models.ts";
import { PACKAGE_ROOT } from "../../verify/package.ts";

function openai({
  proposerModel,
  proposerContext,
  proposerTimeout = "10m",
  model,
  modelUrl,
}: OptionValues): ProposerChoice {
  const named = modelFor("proposer", proposerModel ?? modelFor("monitor", model)?.name, modelUrl);
  if (!named) throw usage("the openai proposer needs a model", "Name one with --proposer-model.");
  const timeoutMs = milliseconds(proposerTimeout, "--proposer-timeout");
  return { name: "openai", model: { ...named, timeoutMs, contextTokens: proposerContext } };
}

async function command(options: OptionValues, targets: string[]): Promise<ProposerChoice> {
  const { proposerCommand, proposerEnv: env = [], proposerRead = [], proposerTimeout = "30m" } = options;
  if (!proposerCommand) throw usage("the command proposer needs a command", "Give one with --proposer-command.");
  refuseSecrets(env);
  const repository = await Promise.all(
    ["--show-toplevel", "--git-common-dir"].map((what) => askGit(".", ["rev-parse", what])),
  );
  const named = [...targets, options.incident, options.run].map((path) => path?.replace(/suite\.yaml$/, ""));
  const hidden = [".", PACKAGE_ROOT, ...repository, ...named].flatMap((path) => (path ? resolve(path) : []));
  const read = proposerRead.map((path: string) => resolve(path));
  const sandbox = options.sandbox && hasSandbox();
  if (sandbox) refuseExposure({ read, hidden });
  const timeoutMs = milliseconds(proposerTimeout, "--proposer-timeout");
  return { name: "command", command: proposerCommand, env, read, hidden, sandbox, timeoutMs };
}

function refuseIdle(proposer: string, { proposerEnv, proposerRead, proposerContext }: OptionValues): void {
  if ((proposerEnv || proposerRead) && proposer !== "command")
    throw usage("--proposer-env and --proposer-read are for the command proposer", "Add --proposer-command.");
  if (proposerContext && proposer !== "openai")
    throw usage("--proposer-context is for the openai proposer", "Add --proposer-model.");
}

/** A model that costs money is used only when it is asked for, never because a key happens to be set. */
export async function proposerOf(options: OptionValues, targets: string[]): Promise<ProposerChoice> {
  const implied = options.proposerCommand ? "command" : options.proposerModel ? "openai" : undefined;
  const { proposer = implied ?? "builtin" } = options;
  if (implied && implied !== proposer)
    throw usage(`the other options are for the ${implied} proposer, not ${proposer}`, "Leave out --proposer.");
  refuseIdle(proposer, options);
  if (proposer === "builtin") return { name: "builtin" };
  return proposer === "openai" ? openai(options) : command(options, targets);
}
