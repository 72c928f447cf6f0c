import { vi } from "vitest";
import { conclude } from "../../synth/conclude.ts";
import { incidentMaterial } from "../../synth/incident.ts";
import { suiteMaterial } from "../../synth/material.ts";
import * as choice from "../../synth/proposers/choice.ts";
import { openStart } from "../../synth/start.ts";
import { synthesise } from "../../synth/synthesise.ts";
import { openSuite } from "../../verify/evaluation/suite.ts";

/**
 * A whole search in this process. `script` stands in for the proposer: a list of Stage II's revisions, one for each
 * attempt, or a function of the brief. `briefs` are all that it was given.
 */
export async function searched(root, script, { suites = ["office"], harness, save, incident, ...plan } = {}) {
  const briefs = [];
  const waiting = Array.isArray(script) ? [...script] : [];
  async function propose(brief) {
    briefs.push(brief);
    const revision = Array.isArray(script) ? brief.stage === "search" && waiting.shift() : await script(brief);
    return revision ? { files: {}, change: {}, reasoning: "It should help.", ...revision } : undefined;
  }
  const stub =
    script && vi.spyOn(choice, "openProposer").mockResolvedValue({ name: "scripted", isolated: true, propose });
  try {
    const start = await openStart(root, harness, {});
    const material = await (incident
      ? incidentMaterial(start, { root, target: incident, suites: [], models: {} })
      : suiteMaterial(start, await Promise.all(suites.map((name) => openSuite(name, root))), 20, false));
    const usual = { methods: ["harde"], seeds: [1], rounds: 10, rewordings: 0, models: {}, limits: {}, notify() {} };
    const whole = {
      root,
      start,
      material,
      proposer: { name: "builtin" },
      attacker: { count: 20, tries: 2 },
      ...usual,
      ...plan,
    };
    const conclusion = await synthesise(whole, (synthesis) => conclude(synthesis, save));
    return { ...conclusion, ...conclusion.searches[conclusion.winner], guideFile: conclusion.guide, briefs };
  } finally {
    stub?.mockRestore();
  }
}
