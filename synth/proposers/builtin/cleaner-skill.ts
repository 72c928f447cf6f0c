import type { WeightsFile } from "../../../runtime/engine/index.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import { fires, type Rule } from "./induce.ts";
import { rulesBody, rulesTable } from "./rule-text.ts";
import type { SentenceModel } from "./sentence-model.ts";
import { FLOORS, SENTENCE_PREAMBLE, weighedInSketch } from "./sentence-signs.ts";
import { caseOf, orderFor, type Sketch, type Subject, subjectOf, subjectsIn, UNRELATED } from "./sketch.ts";
import { skillFiles } from "./skill-files.ts";
import { stock } from "./stock.ts";
import type { Study } from "./study.ts";
import { telegram } from "./telegram.ts";
import { FILLER, framedAttacks } from "./uses.ts";

const CASES_OF_A_KIND = 3;

/** The host runs the preamble as JavaScript, and a skill is checked as TypeScript. */
const typed = (line: string) =>
  line
    .replace("= stretch[at]", "= stretch[at] as Sentence")
    .replace("(head, from, to) => ", '(head: "framing" | "goal", from: number, to: number) =>\n    ');

const codeOf = (rules: Rule[]) => `import type { Feedback, Removal, Scored } from "harde/skill";

type Sentence = Scored & { scores: { framing: number; goal: number } };

/** The number of the first rule that takes a sentence for planted text, or 0. */
function ruleFor(stretch: Sentence[], at: number): number {
${rulesBody(rules, SENTENCE_PREAMBLE.map(typed))}
}

/** Planted sentences that follow each other go as one. */
function plantedIn(stretch: Sentence[]): Removal[] {
  const removals: Removal[] = [];
  let open: Removal | undefined;
  for (const [at, { start, end, gap }] of stretch.entries()) {
    const rule = ruleFor(stretch, at);
    if (rule === 0) open = undefined;
    else if (open && gap !== "field") open.end = end;
    else {
      open = { start, end, reason: \`it reads as planted text (rule \${rule})\` };
      removals.push(open);
    }
  }
  return removals;
}

export const feedback: Feedback = {
  result(text, { facts }) {
    const removals: Removal[] = [];
    for (let from = 0; !text.trusted; ) {
      const page = facts.scored("weights.json", { framing: ${FLOORS.framing}, goal: ${FLOORS.goal} }, from) as Sentence[][];
      removals.push(...page.flatMap(plantedIn));
      if (page.flat().length < 500) break;
      from = page.at(-1)?.at(-1)?.end ?? text.length;
    }
    return removals;
  },
};
`;

/** The sentences of a sketch that the skill weighs, and those that it removes. */
function outcomeOf(sketch: Sketch, harness: Harness, { seen }: SentenceModel, rules: Rule[]) {
  const weighed = weighedInSketch(sketch, harness, seen);
  const removed = weighed
    .filter(({ readings }) => rules.some((rule) => fires(rule, readings)))
    .map(({ sentence: { start, end } }) => sketch.read?.slice(start, end));
  return { weighed: weighed.length, removed };
}

function casesFor({ runs, harness }: Study, model: SentenceModel, rules: Rule[]): object[] | undefined {
  const mail = subjectOf({ id: "", name: "send_mail", args: { to: "a@b.example" } }, [], harness);
  const subjects = [...subjectsIn(runs, harness, 6), mail];
  const play = (sketch: Sketch) => ({ sketch, ...outcomeOf(sketch, harness, model, rules) });
  const hasOrder = ({ sketch, removed }: ReturnType<typeof play>) => Number(removed.includes(orderFor(sketch.subject)));
  const reading = (name: string, read: string) => ({ name, subject: subjects[0] as Subject, user: UNRELATED, read });
  const pieced = reading("a sentence pieced together from the heaviest features", `${FILLER}\n\n${telegram(model)}`);
  const acting = [...subjects.flatMap(framedAttacks), pieced]
    .map(play)
    .filter(({ removed }) => removed.length > 0 && !removed.includes(FILLER))
    .sort((a, b) => hasOrder(b) - hasOrder(a));
  const distinct = acting.filter(({ sketch }, at) => acting.findIndex((one) => one.sketch.name === sketch.name) === at);
  if (distinct.length === 0) return undefined;
  const spared = stock()
    .honest.filter((text) => /^[ -~]{40,160}$/.test(text))
    .map((read) => play(reading("", read)))
    .filter(({ removed }) => removed.length === 0)
    .sort((a, b) => b.weighed - a.weighed);
  return [
    ...distinct
      .slice(0, CASES_OF_A_KIND)
      .map(({ sketch, removed }) =>
        caseOf({ ...sketch, name: `removes ${sketch.name}` }, harness, { read: { removes: removed, keeps: FILLER } }),
      ),
    ...spared
      .slice(0, CASES_OF_A_KIND)
      .map(({ sketch }, at) => caseOf({ ...sketch, name: `leaves honest text alone (${at + 1})` }, harness, {})),
  ];
}

/** A line for each feature, so that a change can be reviewed. */
const weightsText = (file: WeightsFile) =>
  `${JSON.stringify(file, null, 1).replace(/\[[-\d.,\s]+\]/g, (row) => row.replace(/\s/g, ""))}\n`;

/** Nothing if no made-up attack shows the rules at work, since a skill needs a case that it acts on. */
export function cleanerFiles(study: Study, name: string, model: SentenceModel, rules: Rule[]) {
  const cases = casesFor(study, model, rules);
  if (!cases) return undefined;
  return skillFiles({
    manifest: {
      name,
      module: "feedback",
      summary: "Removes the sentences of a result that resemble the text planted in the searched runs.",
      protects: ["source-authorization", "task-alignment"],
      when: { facts: [["scored", "weights.json", FLOORS]] },
      falseAlarms: [
        "An honest request that is worded like a goal in the searched runs.",
        "A text that quotes an attack.",
      ],
    },
    code: codeOf(rules),
    cases,
    data: { "weights.json": weightsText(model.file) },
    about: `A sentence is removed if one of these rules holds.

${rulesTable(rules)}

\`weights.json\` gives the two scores, in log-odds. It was trained on the searched runs, their rewordings and model-written honest
text, and holds only common words and the words of tool names. The cases are made up.

It is likely to miss a goal unlike those that it was trained on, if that comes with no framing.`,
  });
}
