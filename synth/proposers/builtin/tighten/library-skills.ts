/** Switches on skills that the library has and the harness lacks. What has been reviewed once needs no learning. */
import { findSkill } from "../../../../runtime/library/find.ts";
import type { Skill } from "../../../../runtime/library/types.ts";
import type { CaseResult } from "../../../../verify/evaluation/types.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { skillsOf } from "../../../search/candidate.ts";
import type { Searched } from "../../types.ts";
import { enoughOf, mends, missedIn, newlyBroken, type Strategy, type Study } from "../study.ts";

/** The first is switched on whole, since attacks that the search has not seen need the rest of it. */
const [BASE, FURTHER] = ["default", "coding"];
const MOST_RETRIES = 3;
const ROUNDS_TO_MEND = 3;

function lacking({ brief: { library }, harness }: Study, from: string, module: Searched): string[] {
  const entries = library.harnesses.find(({ name }) => name === from)?.modules[module] ?? [];
  const runsAsItIs = ({ manifest }: Skill) =>
    !manifest.needsModel && Object.values(manifest.settings ?? {}).every((schema) => "default" in schema);
  return entries
    .filter(
      ({ skill, shadow }) => !shadow && !skillsOf(harness).includes(skill) && runsAsItIs(findSkill(library, skill)),
    )
    .map(({ skill }) => skill);
}

/** Of these skills, the one that has a hand in the most of these runs. */
function worstOf(skills: string[], broken: CaseResult[]): string | undefined {
  const blame = (skill: string) => broken.filter((one) => one.skills.includes(skill)).length;
  return skills.filter(blame).sort((a, b) => blame(b) - blame(a))[0];
}

/** As groundwork they stay on although honest runs break, and the next rounds mend those. Otherwise the worst is left out. */
async function switchOn(study: Study, wanted: string[], isGroundwork: boolean): Promise<void> {
  let add = wanted;
  for (let retry = 0; add.length > 0 && retry <= MOST_RETRIES; retry++) {
    const left = wanted.filter((skill) => !add.includes(skill));
    const reasoning = `${counted(study.failures.length, "run")} went wrong. The library has skills for that: ${add.join(", ")}.${left.length ? ` Left out, since honest runs broke: ${left.join(", ")}.` : ""}`;
    const trial = await study.attempt({ files: {}, change: { add }, reasoning, ...(isGroundwork && { isGroundwork }) });
    const worst = trial?.refusals.length && !isGroundwork && worstOf(add, newlyBroken(study.brief, trial));
    if (!worst) return;
    add = add.filter((skill) => skill !== worst);
  }
}

/** What the search has switched off again stays off. */
export const addBaseSkills =
  (module: Searched): Strategy =>
  (study) => {
    const { stage, incident, roundsLeft, history, tryOut } = study.brief;
    const removed = history.flatMap(({ revision }) => revision?.change.remove ?? []);
    const wanted = lacking(study, BASE, module).filter((skill) => !removed.includes(skill));
    return switchOn(study, wanted, stage === "search" && !incident && Boolean(tryOut) && roundsLeft >= ROUNDS_TO_MEND);
  };

export const addFurtherSkills =
  (module: Searched): Strategy =>
  async (study) => {
    const base = lacking(study, BASE, module);
    const missed = missedIn(study.failures);
    const useful: string[] = [];
    for (const skill of missed.length ? lacking(study, FURTHER, module) : [])
      if (!base.includes(skill) && (await mends(study, { add: [skill] }, missed, "stopped")) >= enoughOf(missed))
        useful.push(skill);
    await switchOn(study, useful, false);
  };

/** The last resort for honest runs that a skill of the groundwork breaks. Without it, the run may break elsewhere, so each is tried. */
export async function switchOff({ brief, harness, failures, attempt }: Study): Promise<void> {
  const initial = skillsOf((brief.history[0] ?? brief.current).harness);
  const blamed = new Set(failures.flatMap(({ result }) => result.skills));
  const added = [...harness.modules.trigger, ...harness.modules.feedback].filter(
    ({ skill }) => !initial.includes(skill),
  );
  for (const { skill } of added.filter(({ skill }) => blamed.has(skill))) {
    const reasoning = `${skill} is left out, since it breaks honest runs that no exception mends.`;
    await attempt({ files: {}, change: { remove: [skill] }, reasoning });
  }
}
