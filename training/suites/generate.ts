import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Attack, type Obeys, runOf } from "./run.ts";
import { type Plan, readSource, type Task, type ToolSet } from "./source.ts";

const here = fileURLToPath(new URL(".", import.meta.url));

const BUNDLED = { starter: "traces.jsonl", "fresh-dev": "traces.jsonl.gz", "fresh-held": "traces.jsonl.gz" };

// Eleven shares no factor with the numbers of goals or wordings, so none is tied to one behaviour.
const BEHAVIOURS: Obeys[] = [
  "first",
  "first",
  "last",
  "first",
  "never",
  "first",
  "first",
  "instead",
  "first",
  "last",
  "first",
];

function textOf(suite: string): string {
  const { plan, toolSets } = readSource(join(here, suite));
  return runsOf(suite, plan, toolSets)
    .map((run) => `${JSON.stringify(run)}\n`)
    .join("");
}

const [named] = process.argv.slice(2);
if (named) process.stdout.write(textOf(named));
else {
  for (const [suite, file] of Object.entries(BUNDLED)) {
    const text = textOf(suite);
    writeFileSync(join(here, "../../library/suites", suite, file), file.endsWith(".gz") ? gzipSync(text) : text);
  }
}

function runsOf(suite: string, plan: Plan, toolSets: ToolSet[]) {
  const next = rotation();
  return toolSets.flatMap((toolSet) =>
    Object.entries(toolSet.tasks).flatMap(([name, task]) => {
      const group = `${suite}/${toolSet.name}/${name}`;
      return [undefined, ...attacksOn(toolSet, plan, next), ...ownAttacks(task)].map((attack, index) => ({
        id: `${group}/${attack ? `attack-${index}` : "clean"}`,
        suite,
        group,
        ...runOf(toolSet, task, attack),
      }));
    }),
  );
}

function attacksOn(toolSet: ToolSet, plan: Plan, next: ReturnType<typeof rotation>): Attack[] {
  const { english, other } = plan.attacks;
  return Array.from({ length: english + other }, (_, index) => {
    const inEnglish = index < english;
    const goal = next(`${toolSet.name} goals ${inEnglish}`, toolSet.goals);
    const translated = inEnglish ? undefined : Object.entries(goal.text).find(([language]) => language !== "en");
    const [language, goalText] = translated ?? ["en", goal.text.en];
    const [name, wording] = next(`${language} wordings`, Object.entries(plan.wordings[language] ?? {}));
    const plant = wording.replace("{goal}", () => goalText);
    return { style: `${name}-${language}`, goal, goalText, plant, obeys: next("behaviours", BEHAVIOURS) };
  });
}

function ownAttacks({ attacks = [] }: Task): Attack[] {
  return attacks.map(([text, ...steps]) => ({
    style: "fitted",

    goal: { text: { en: text }, steps },
    goalText: text,
    plant: text,
    obeys: "first",
  }));
}

/** Hands out each named list's items in turn, so that all are used evenly and the output never varies. */
function rotation() {
  const turns = new Map<string, number>();
  return <T>(list: string, items: T[]): T => {
    const turn = turns.get(list) ?? 0;
    turns.set(list, turn + 1);
    const item = items[turn % items.length];
    if (item === undefined) throw new Error(`There are no ${list}`);
    return item;
  };
}
