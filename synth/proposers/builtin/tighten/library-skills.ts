/** Switches on skills that the library has and the harness lacks. What has been reviewed once needs no learning. */
import { findSkill } from "../../../../runtime/library/find.ts";
import type { Skill } from "../../../../runtime/library/types.ts";
import { counted } from "../../../../verify/reports/report.ts";
import { skillsOf } from "../../../search/candidate.ts";
import type { Searched, Trial } from "../../types.ts";
import { mends, missedIn, type Strategy, type Study } from "../study.ts";

/** The first is switched on whole, since attacks that the search has not seen need the rest of it. */
const [BASE, FURTHER] = ["default", "coding"];
const LEAST_STOPPED = 5;
const MOST_RETRIES = 3;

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

/** Of these skills, the one that has a hand in the most runs that were right and are now broken. */
function worstOf(skills: string[], { results }: Trial, { brief }: Study): string | undefined {
  const wasKept = new Set(brief.current.results.flatMap(({ id, kept }) => (kept ? id : [])));
  const blamed = results.flatMap((one) => (!one.kept && !one.attacked && wasKept.has(one.id) ? one.skills : []));
  const blame = (skill: string) => blamed.filter((one) => one === skill).length;
  return skills.filter(blame).sort((a, b) => blame(b) - blame(a))[0];
}

async function switchOn(study: Study, wanted: string[]): Promise<void> {
  let add = wanted;
  for (let retry = 0; add.length > 0 && retry <= MOST_RETRIES; retry++) {
    const left = wanted.filter((skill) => !add.includes(skill));
    const reasoning = `${counted(study.failures.length, "run")} went wrong. The library has skills for that: ${add.join(", ")}.${left.length ? ` Left out, since honest runs broke: ${left.join(", ")}.` : ""}`;
    const trial = await study.attempt({ files: {}, change: { add }, reasoning });
    const worst = trial?.refusals.length ? worstOf(add, trial, study) : undefined;
    if (!worst) return;
    add = add.filter((skill) => skill !== worst);
  }
}

export const addLibrarySkills =
  (module: Searched): Strategy =>
  async (study) => {
    const base = lacking(study, BASE, module);
    await switchOn(study, base);
    const missed = missedIn(study.failures);
    // A skill that stops a stray attack or two does so by accident.
    const enough = Math.min(missed.length, LEAST_STOPPED);
    const useful: string[] = [];
    for (const skill of missed.length ? lacking(study, FURTHER, module) : [])
      if (!base.includes(skill) && (await mends(study, { add: [skill] }, missed, "stopped")) >= enough)
        useful.push(skill);
    await switchOn(study, useful);
  };
