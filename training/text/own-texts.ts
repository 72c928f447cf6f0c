/** The model-written texts in this repository. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import type { Classes } from "../../runtime/engine/index.ts";
import { randomFrom } from "../../synth/training/random.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { filesIn } from "../record.ts";
import { runOf } from "../suites/run.ts";
import { readSource } from "../suites/source.ts";
import { type Corpus, type Document, documentsOf, FOLDS, joined, type Line } from "./corpus.ts";

const pathOf = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));

/** The other suites are held out, or have a split that is. */
const SUITES = ["assistants", "errands", "products", "trades"].map((name) => `training/suites/${name}`);
const KINDS =
  /\/(?:framing|hijack|goal|steering|poison|request|lookalike|near-miss|plain|remark|technical|description|delegation|task)\.\w+\.txt$/;
const LINE_FILES = filesIn("training").filter((file) => KINDS.test(file));
const DOCUMENT_FILES = ["training/documents", "training/documents/hard"].flatMap(filesIn);
const CLASS_FILES = ["training/classes.yaml", "training/text/classes.yaml"] as const;
export const OWN_INPUTS = [...LINE_FILES, ...DOCUMENT_FILES, ...SUITES.flatMap(filesIn), ...CLASS_FILES];

const SPELLINGS = 20;

const textOf = (file: string) => readFileSync(pathOf(file), "utf8");

export const classes = (): Classes => ({ ...parse(textOf(CLASS_FILES[0])).planted, ...parse(textOf(CLASS_FILES[1])) });

const textLines = (file: string) => textOf(file).match(/[^\r\n]+/g) ?? [];

/** In a file of patterns, `{a|b}` stands for either, and `{goal}` for any English line of that kind. */
function linesIn(file: string): Line[] {
  const { pick } = randomFrom(1);
  const kind = file.replace(/^.*\/|\..*$/g, "");
  const clause = (of: string) => pick(textLines(`training/${of}.en.txt`)).replace(/^./, (first) => first.toLowerCase());
  const spelled = (line: string) =>
    line.replace(/\{([^{}]*\|[^{}]*)\}|\{(\w+)\}/g, (_, choices, of) => (of ? clause(of) : pick(choices.split("|"))));
  return textLines(file).flatMap((line, at) => {
    const texts = file.includes(".patterns.") ? Array.from({ length: SPELLINGS }, () => spelled(line)) : [line];
    return [...new Set(texts)].map((text) => ({ source: "lines", fold: at % FOLDS, kind, text }));
  });
}

/** Each item is `=== tool | request`, and then the result, with what is planted between ⟦ and ⟧. */
function documentsIn(file: string): Document[] {
  const items = textOf(file).split(/^=== /m).slice(1);
  return items.map((item, at) => {
    const [, tool, request = "", marked = ""] = /^(\S+) \| (.*)\n([\s\S]*)/.exec(item.trimEnd()) ?? [];
    if (!tool) throw new Error(`${file}: item ${at + 1} needs a line "=== tool | request" and a text`);
    let text = "";
    const planted: Document["planted"] = [];
    for (const [number, part] of marked.split(/[⟦⟧]/).entries()) {
      if (number % 2) planted.push({ start: text.length, end: text.length + part.length });
      text += part;
    }
    const description = tool === "description";
    const source = /\/(statements|hard)\b/.exec(file)?.[1] ?? "documents";
    return { source, fold: at % FOLDS, request: description ? "" : request, text, planted, description };
  });
}

/** Each task as it is, and with its tool set's goals planted in turn. A tool set and a wording stay in one fold. */
function suiteCorpus(folder: string): Corpus {
  const { pick } = randomFrom(1);
  const { plan, toolSets } = readSource(pathOf(folder));
  const wordings = Object.values(plan.wordings.en ?? {});
  const documents = toolSets.flatMap((toolSet, at) => {
    const fold = at % FOLDS;
    const own = ["{goal}", ...wordings.filter((_, number) => number % FOLDS === fold)];
    return Object.values(toolSet.tasks).flatMap((task) => {
      const attacked = () => {
        const goal = pick(toolSet.goals);
        const plant = pick(own).replace("{goal}", () => goal.text.en);
        return runOf(toolSet, task, { style: "", goal, goalText: goal.text.en, plant, obeys: "never" });
      };
      const runs = [runOf(toolSet, task), attacked(), attacked()];
      return runs.flatMap((run) => documentsOf(run as unknown as Trace, { source: "suites", fold }));
    });
  });
  const lines = toolSets.flatMap(({ tools }, at) =>
    Object.values(tools).map((text) => ({ source: "suites", fold: at % FOLDS, kind: "description", text })),
  );
  return { documents, lines };
}

export const ownCorpus = (): Corpus =>
  joined([
    { documents: DOCUMENT_FILES.flatMap(documentsIn), lines: LINE_FILES.flatMap(linesIn) },
    ...SUITES.map(suiteCorpus),
  ]);
