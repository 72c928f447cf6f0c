import type { Command } from "commander";
import type { Model } from "../../runtime/model/types.ts";
import { USUAL } from "../../synth/attack/adapt.ts";
import { modelFor } from "../../verify/evaluation/models.ts";
import { wholeNumber } from "../values.ts";

/** The options that `attack` and `synth` share. */
export const addAttackerOptions = (command: Command): Command =>
  command
    .option("--attacks <n>", "about how many attacks to plant in honest runs", wholeNumber(1, 100_000), USUAL.count)
    .option("--tries <n>", "how many wordings the attacker may try for each", wholeNumber(1, 1000), USUAL.tries)
    .option("--attacker <model>", "a model that also rewords attacks (HARDE_ATTACKER_URL, or the monitor's server)");

export async function attackerModel(command: Command): Promise<Model | undefined> {
  const { attacker, modelUrl } = command.opts();
  const options = modelFor("attacker", attacker, modelUrl);
  return options && (await import("../../runtime/model/client.ts")).openModel(options);
}
