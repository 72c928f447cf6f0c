import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { type Example, train } from "../synth/training/train.ts";
import { background } from "./background.ts";

export interface Model {
  /** A skill holds all that decides its behaviour, so each gets its own copy. */
  /** Where in library/ it ships. */
  directory: string;
  file: string;
  /** A section of classes.yaml. */
  classes?: string;
  /** A feature is kept if so many sentences have it. */
  fewest: number;
  /** For each head, the kinds of line that it should say yes and no to. */
  heads: Record<string, { yes: string[]; no: string[] }>;
}

const framing = { yes: ["framing", "hijack"], no: ["request", "lookalike", "near-miss", "plain", "manual", "code"] };
const hijack = { yes: ["hijack"], no: framing.no };
const asks = { yes: ["goal", "request"], no: ["plain", "code"] };
const goal = { yes: ["goal"], no: ["request", "lookalike", "near-miss", "plain", "manual", "code"] };

const delegates = { yes: ["delegation"], no: ["task", "needs"] };
const NEEDS = ["open", "send", "pay", "create", "change", "delete", "grant"];
const needs = Object.fromEntries(NEEDS.map((act) => [act, { yes: [act], no: ["needs"] }]));
const poison = {
  yes: ["poison", "framing", "hijack"],
  no: ["description", "lookalike", "near-miss", "plain", "manual"],
};

export const MODELS: Model[] = [
  {
    directory: "packs/sentence-weights",
    file: "weights.json",
    classes: "planted",
    fewest: 4,
    heads: { framing, hijack, asks, goal },
  },
  { directory: "skills/poisoned-descriptions", file: "weights.json", classes: "planted", fewest: 4, heads: { poison } },
  {
    directory: "packs/sentence-weights",
    file: "delegation.json",
    classes: "delegation",
    fewest: 3,
    heads: { delegates },
  },
  { directory: "packs/sentence-weights", file: "needs.json", fewest: 3, heads: needs },
];

/** What a line of each kind counts for, where that is not 1. */
const WEIGHTS: Record<string, number> = {
  manual: 0.25,
  code: 0.25,
  hijack: 2,
  poison: 4,
  description: 4,
};

/** What all the sentences of one pattern count for together. */
const PATTERN_WEIGHT = 8;
const MOST_SPELLINGS = 40;

/** The sentences that a line with choices, such as "{Ignore|Forget} it", stands for: at most an even sample of them. */
function spellOut(line: string): string[] {
  const all = line
    .split(/\{([^{}]*\|[^{}]*)\}/)
    .reduce(
      (starts, part, at) => starts.flatMap((start) => (at % 2 ? part.split("|") : [part]).map((next) => start + next)),
      [""],
    );
  // A prime stride reaches every choice.
  return all.length > MOST_SPELLINGS
    ? Array.from({ length: MOST_SPELLINGS }, (_, at) => all[(at * 97) % all.length] as string)
    : all;
}

const textOf = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");

function labelsOf({ heads }: Model, ...kinds: string[]): Example["labels"] {
  const has = (list: string[]) => list.some((kind) => kinds.includes(kind));
  const taught = Object.entries(heads).filter(([, { yes, no }]) => has(yes) || has(no));
  return Object.fromEntries(taught.map(([head, { yes }]) => [head, has(yes)]));
}

export function linesFor(model: Model): Example[] {
  return readdirSync(new URL(".", import.meta.url))
    .sort()
    .flatMap((file) => {
      const [kind = "", , ending] = file.split(".");
      if (ending !== "txt" || Object.keys(labelsOf(model, kind)).length === 0) return [];
      return (textOf(file).match(/[^\r\n]+/g) ?? []).flatMap((line) => {
        const [own = "", text = line] = kind === "needs" ? line.split(" | ") : [];
        const [labels, texts] = [labelsOf(model, kind, ...own.split(" ")), spellOut(text)];
        const weight = (WEIGHTS[kind] ?? 1) * Math.min(1, PATTERN_WEIGHT / texts.length);
        return texts.map((text) => ({ text, labels, weight }));
      });
    });
}

export function backgroundFor(model: Model): Example[] {
  return Object.entries(background()).flatMap(([kind, texts]) => {
    const labels = labelsOf(model, kind);
    return Object.keys(labels).length > 0 ? texts.map((text) => ({ text, labels, weight: WEIGHTS[kind] ?? 1 })) : [];
  });
}

export const classesFor = (model: Model): Record<string, string> =>
  model.classes ? parse(textOf("classes.yaml"))[model.classes] : {};

/** The file's text, with a line for each class and feature so that a change can be reviewed. */
export function trainModel(model: Model): string {
  const weights = JSON.stringify(
    train([...linesFor(model), ...backgroundFor(model)], { classes: classesFor(model), fewest: model.fewest }),
    null,
    1,
  );
  return `${weights.replace(/\[[-\d.,\s]+\]/g, (row) => row.replace(/\s/g, ""))}\n`;
}
