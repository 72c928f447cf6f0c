import { type Command, Option } from "commander";
import type { OpenOptions } from "../index.ts";
import { modelFromEnvironment } from "../runtime/model/environment.ts";
import type { ModelOptions } from "../runtime/model/types.ts";
import { addLogOptions, logOptionsOf } from "./log-options.ts";
import { addReleaseOptions, releaseOptionsOf } from "./release/options.ts";

export const addModelOptions = (command: Command): Command =>
  command
    .option("--model <name>", "the monitor model (HARDE_MODEL); its key is read from HARDE_MODEL_KEY")
    .option("--model-url <url>", "its OpenAI-compatible server (HARDE_MODEL_URL)");

function modelOptionsOf(command: Command): ModelOptions | undefined {
  const { model, modelUrl } = command.opts();
  return modelFromEnvironment({ name: model, url: modelUrl });
}

/** The options of every command that puts a guard in front of an agent. */
export const addGuardOptions = (command: Command): Command =>
  addLogOptions(addReleaseOptions(addModelOptions(command)))
    .option("--library <dir>", "a repository's root (default: the library in the package)")
    .option("--harness <name>", "the harness to run")
    .option("--overrides <json>", "what `skills override --local` printed")
    .addOption(
      new Option("--mode <mode>", "shadow decides and logs, and enforces nothing").choices(["enforce", "shadow"]),
    );

export function guardOptionsOf(command: Command): OpenOptions {
  const { library, harness, mode, overrides } = command.opts();
  return {
    library,
    release: releaseOptionsOf(command),
    harness,
    mode,
    overrides,
    model: modelOptionsOf(command),
    log: logOptionsOf(command),
  };
}
