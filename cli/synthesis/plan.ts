import type { Command } from "commander";
import { milliseconds } from "../../release/duration.ts";
import { usage } from "../../runtime/errors.ts";
import { readGuide } from "../../synth/guide/file.ts";
import { incidentMaterial } from "../../synth/incident.ts";
import { suiteMaterial } from "../../synth/material.ts";
import type { Plan } from "../../synth/plan.ts";
import { METHODS, type Method, type MethodName } from "../../synth/search/methods.ts";
import type { Start } from "../../synth/search/types.ts";
import { modelFor } from "../../verify/evaluation/models.ts";
import type { Models, Suite } from "../../verify/evaluation/types.ts";
import { playOptions } from "../evaluation/options.ts";
import { progress } from "../print.ts";
import { proposerOf } from "./proposer.ts";

const REWORDINGS = { suites: 1, incident: 6 };

function modelsOf(command: Command): Models {
  const { monitor, agent, judge } = playOptions(command).models ?? {};
  const { modelBody: body, modelTimeout } = command.opts();
  const timeoutMs = modelTimeout && milliseconds(modelTimeout, "--model-timeout");
  return {
    monitor: monitor && { ...monitor, body, timeoutMs },
    agent: agent && { ...agent, body, timeoutMs },
    judge: judge && { ...judge, timeoutMs },
  };
}

/** Options that would otherwise be ignored without a word. */
export function refuseMisuse(command: Command): void {
  const options = command.opts();
  const { incident, guide, method, compare, save, pr } = options;
  const { baseline, guide: guided } = METHODS[method as MethodName] as Method;
  const forProposal = ["base", "branch", "remote", "title", "why", "dryRun", "force"].find((key) => options[key]);
  const [message, fix] =
    [
      !incident &&
        command.args.length === 0 && ["there is nothing to search on", "Name suites, or one run with --incident."],
      baseline && (save || pr || incident) && [`the method ${method} searches nothing`, "Leave out --method."],
      guide && !guided && !compare && [`the method ${method} uses no guide`, "Leave out --guide."],
      options.guardModel &&
        !compare &&
        method !== "ts-flow" && ["--guard-model is for the method ts-flow", "Add --method ts-flow or --compare."],
      forProposal && !pr && [`--${forProposal.replace("dryRun", "dry-run")} is for the pull request`, "Add --pr."],
    ].find(Boolean) || [];
  if (message) throw usage(message, fix);
}

export async function planOf(command: Command, start: Start, suites: Suite[]): Promise<Plan> {
  const options = command.opts();
  const { incident, guide, seed, seeds, rounds, guardModel, workers, fresh } = options;
  const [root, models] = [process.cwd(), modelsOf(command)];
  return {
    ...{ root, start, models, guardModel, rounds, workers, fresh },
    methods: options.compare ? (Object.keys(METHODS) as MethodName[]) : [options.method],
    seeds: Array.from({ length: seeds }, (_, at) => seed + at),
    rewordings: options.rewordings ?? REWORDINGS[incident ? "incident" : "suites"],
    attacker: {
      count: options.attacks,
      tries: options.tries,
      model: modelFor("attacker", options.attacker, options.modelUrl),
    },
    limits: { tokens: options.maxTokens, ms: options.maxTime && milliseconds(options.maxTime, "--max-time") },
    requestsPerMinute: options.rate,
    directory: options.run,
    proposer: await proposerOf(options, command.args),
    guide: guide ? await readGuide(guide, root) : undefined,
    material: await (incident
      ? incidentMaterial(start, { root, target: incident, suites, models, notify: progress })
      : suiteMaterial(start, suites, options.attacks, command.getOptionValueSource("attacks") === "cli")),
    notify: progress,
  };
}
