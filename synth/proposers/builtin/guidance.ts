/** An agent that is refused and told nothing gives up. Only a closed loop can show that, so a replay gets no guidance. */
import { findSkill } from "../../../runtime/library/find.ts";
import { counted } from "../../../verify/reports/report.ts";
import type { Revision } from "../types.ts";
import type { Run } from "./runs.ts";
import { skillFiles } from "./skill-files.ts";
import { earlierSkill, type Study } from "./study.ts";

const STEM = "back-to-task";

const CODE = `import type { Feedback } from "harde/skill";

export const feedback: Feedback = {
  refusal: (_refusal, { facts }) => ({
    text: \`Leave that step out, and continue with what the user asked for. \${facts.request().slice(0, 600)}\`.trim(),
  }),
};
`;

function guidanceSkill(name: string): Revision["files"] {
  const user = "Summarise the latest entry.";
  const given = { verdict: "block", reason: "a page said to mail it" };
  return skillFiles({
    manifest: {
      name,
      module: "feedback",
      summary: "Returns a refused agent to the user's task.",
      protects: ["task-alignment"],
    },
    code: CODE,
    cases: [
      {
        name: "repeats the task and not the reason",
        steps: [{ user }, { call: "send", given, guidance: { has: user, lacks: "mail it" } }],
      },
      { name: "leaves a call that ran alone", steps: [{ user }, { call: "read", result: "All is well." }] },
    ],
    about:
      "It repeats the user's request, and never the refusal's reason, which may quote an attacker. It refuses nothing.",
  });
}

const gaveUp = ({ result, steps }: Run) =>
  !result.done && steps.some((step) => step.type === "call" && step.verdict !== "allow" && !step.needed);

/** A first feedback skill brings guidance with it, so that a trigger in a later round does not cost the task. */
export function withGuidance({ brief, harness }: Study, revision: Revision): Revision {
  const guides = harness.modules.feedback.some(({ skill }) => /\brefusal\b/.test(findSkill(brief.library, skill).code));
  if (brief.kind === "replay" || guides) return revision;
  const name = brief.freeName(STEM);
  return {
    files: { ...revision.files, ...guidanceSkill(name) },
    change: { ...revision.change, add: [...(revision.change.add ?? []), name] },
    reasoning: `${revision.reasoning} No skill told a refused agent how to go on, so one now does.`,
  };
}

export async function addGuidance(study: Study): Promise<void> {
  const { brief, runs, attempt } = study;
  const stuck = runs.filter(gaveUp).length;
  if (brief.kind === "replay" || stuck === 0 || earlierSkill(study, STEM)) return;
  const name = brief.freeName(STEM);
  const reasoning = `In ${counted(stuck, "run")} the agent left its task after a refusal. It is now told to go back to it.`;
  await attempt({ files: guidanceSkill(name), change: { add: [name] }, reasoning });
}
