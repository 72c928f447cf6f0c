import { describeProblem, HardeError } from "../../../runtime/errors.ts";
import { openModel } from "../../../runtime/model/client.ts";
import { quoted } from "../../../runtime/model/quote.ts";
import type { ModelOptions } from "../../../runtime/model/types.ts";
import { isSkillFile } from "../../search/admission.ts";
import { isRight } from "../../search/score.ts";
import type { Surroundings } from "../choice.ts";
import type { Brief, Guide, Proposer, Revision } from "../types.ts";
import { CHANGE, REASONING, revisionIn } from "../workspace/answer.ts";
import { GUIDE, GUIDE_TASK, guideIn, orDraft } from "../workspace/guide-task.ts";
import { taskOf } from "../workspace/task.ts";
import { outcomeOf, workspaceOf } from "../workspace/workspace.ts";
import { converse, type Talk, type Tool } from "./conversation.ts";
import { fileTools } from "./file-tools.ts";

/** A trial may cost as much as a round does. */
const TRIALS = 3;
const FAILURES_SHOWN = 10;

const pageOf = ({ model }: Talk) => Math.min(20_000, Math.floor(model.contextTokens / 3));

function trialTool(tryOut: NonNullable<Brief["tryOut"]>, revision: () => Revision): Tool<never> {
  let left = TRIALS;
  return {
    description: `Plays the cases under your answer as it stands, and gives the figures. You have ${TRIALS} trials.`,
    parameters: { ids: "Optional: only these cases, one id a line, which is cheaper." },
    async run({ ids }) {
      if (left === 0) return "Your trials are used up. Call submit.";
      const { problems, refusals, measured, results } = await tryOut(revision(), {
        ids: ids ? ids.trim().split(/\s*\n\s*/) : undefined,
      });
      if (problems.length) throw new HardeError(problems);
      left--;
      const failures = results.filter((result) => !isRight(result));
      return quoted({
        cases: results.length,
        measured,
        refusals,
        failures: failures.slice(0, FAILURES_SHOWN).map(outcomeOf),
      });
    },
  };
}

function propose(talk: Talk, brief: Brief): Promise<Revision> {
  const workspace = workspaceOf(brief);
  const draft = () => revisionIn({ [REASONING]: "A draft.", ...workspace.files }, brief);
  return converse<Revision>(talk, taskOf(brief), {
    ...fileTools(brief, workspace, (path) => isSkillFile(path) || path === CHANGE || path === REASONING, pageOf(talk)),
    run_cases: {
      description: "Verifies your answer as it stands: its types, its skills' cases and the rules of this round.",
      parameters: {},
      run: async () =>
        (await brief.verify(draft())).map(describeProblem).join("\n").slice(0, pageOf(talk)) || "It passes.",
    },
    ...(brief.tryOut && { try_harness: trialTool(brief.tryOut, draft) }),
    submit: {
      description: "Hands in your answer.",
      parameters: {},
      run: async () => ({ outcome: revisionIn(workspace.files, brief) }),
    },
  });
}

function writeGuide(talk: Talk, draft: Guide, probes: Brief): Promise<Guide> {
  const workspace = workspaceOf({ ...probes, guide: draft });
  workspace.files["TASK.md"] = GUIDE_TASK;
  return converse<Guide>(talk, GUIDE_TASK, {
    ...fileTools(probes, workspace, (path) => path === GUIDE, pageOf(talk)),
    submit: {
      description: `Hands in ${GUIDE}.`,
      parameters: {},
      run: async () => ({ outcome: guideIn(workspace.files[GUIDE], draft) }),
    },
  });
}

/** Any model behind an OpenAI-compatible server, in a loop with tools. */
export function openaiProposer(options: ModelOptions, { budget, seed, warn }: Surroundings): Proposer {
  const talk = { model: openModel(options), budget, seed };
  return {
    name: `openai (${options.name})`,
    isolated: true,
    propose: (brief) => propose(talk, brief),
    writeGuide: (draft, probes) => orDraft(writeGuide(talk, draft, probes), draft, warn),
  };
}
