import { HardeError } from "../runtime/errors.ts";
import type { Models } from "../verify/evaluation/types.ts";
import { needsModel } from "../verify/gate/change/pairs.ts";
import { VERSION } from "../verify/package.ts";
import { shortHash } from "../verify/short-hash.ts";
import { USUAL } from "./attack/adapt.ts";
import type { Material } from "./material.ts";
import { describeProposer, type ProposerChoice } from "./proposers/choice.ts";
import type { Guide } from "./proposers/types.ts";
import type { Limits } from "./run/budget.ts";
import type { RunOptions } from "./run/directory.ts";
import { METHODS, type Method, type MethodName } from "./search/methods.ts";
import { initialOf } from "./search/search.ts";
import type { Attacking, Bench, Start } from "./search/types.ts";

export interface Plan extends RunOptions, Pick<Bench, "workers" | "requestsPerMinute"> {
  start: Start;
  material: Material;
  methods: MethodName[];
  seeds: number[];
  rounds: number;
  rewordings: number;
  attacker: Pick<Attacking, "count" | "tries" | "model">;
  proposer: ProposerChoice;
  models: Models;
  /** The model of the TS-Flow style harness, on the monitor's server. */
  guardModel?: string | undefined;
  guide?: Guide | undefined;
  limits: Limits;
  notify(text: string): void;
}

/** All that decides what a step gives. Methods, seeds and budgets are not among it, so a run can be extended. */
export function inputsOf({ start, material, rewordings, attacker, proposer, models }: Plan) {
  const isUsual = !material.generates && !attacker.model && attacker.tries === USUAL.tries;
  return {
    tool: VERSION,
    harness: [start.harness.name, start.harness.digest],
    skills: shortHash([
      start.library.skills.map(({ manifest, digest }) => [manifest.name, manifest.version, digest]),
      start.sources,
    ]),
    policy: [start.rules.newlyBroken, start.rules.newlyMissed],
    cases: shortHash(
      Object.values(material.sets).map(({ suites }) => suites.map(({ name, digest }) => [name, digest])),
    ),
    rewordings,
    ...(!isUsual && { attacker: [material.generates, attacker.count, attacker.tries, attacker.model?.name] }),
    proposer: describeProposer(proposer),
    models: Object.entries(models).map(([role, model]) => [role, model?.name, model?.body, model?.contextTokens]),
  };
}

export function modelsFor({ models, guardModel }: Plan, method: MethodName): Models {
  if (method !== "ts-flow" || !guardModel || !models.monitor) return models;
  return { ...models, monitor: { ...models.monitor, name: guardModel } };
}

/** In a comparison, the methods that need a model are left out when there is none. */
export function runnable({ start, methods, models }: Plan, warn: (text: string) => void): MethodName[] {
  const lacking = methods.filter((name) => !models.monitor && needsModel(initialOf(start, METHODS[name] as Method)));
  if (lacking.length === methods.length || (lacking.length > 0 && needsModel(start))) {
    const fix = "Name one with --model, or start from a harness that needs none, such as --harness default.";
    throw new HardeError({ code: "no-model", message: "the initial harness needs a monitor model", fix });
  }
  if (lacking.length) warn(`Left out, since there is no --model: ${lacking.join(", ")}.`);
  return methods.filter((name) => !lacking.includes(name));
}
