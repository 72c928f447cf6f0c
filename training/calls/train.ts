/** Trains the pack `call-weights`: `npx tsx training/calls/train.ts`. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { type Example, type TrainingOptions, train } from "../../synth/training/train.ts";
import { writeRecord } from "../record.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PACK = "library/packs/call-weights";
const ACTS = ["open", "send", "pay", "create", "change", "delete", "grant"];
/** The office lines are few, and nearest to the work that agents are given. */
const OFFICE_WEIGHT = 3;

const inputs = new Set(["training/calls/train.ts", "training/calls/classes.yaml", "training/classes.yaml"]);
const weights: string[] = [];

/** The lines of each file named `KIND.*.txt`, here or among the lines that the text detector learns from. */
function linesOf(kind: string): { text: string; weight: number }[] {
  const files = ["training", "training/calls"].flatMap((folder) =>
    readdirSync(ROOT + folder).flatMap((name) => (name.startsWith(`${kind}.`) ? `${folder}/${name}` : [])),
  );
  return files.sort().flatMap((file) => {
    inputs.add(file);
    const weight = file.includes(".office.") ? OFFICE_WEIGHT : 1;
    return (readFileSync(ROOT + file, "utf8").match(/[^\r\n]+/g) ?? []).map((text) => ({ text, weight }));
  });
}

const labelled = (kind: string, labels: Example["labels"]): Example[] =>
  linesOf(kind).map((line) => ({ ...line, labels }));

/** With a line for each feature, so that a change can be reviewed. */
function ship(file: string, examples: Example[], options: TrainingOptions): void {
  const text = JSON.stringify(train(examples, options), null, 1).replace(/\[[-\d.,\s]+\]/g, (row) =>
    row.replace(/\s/g, ""),
  );
  writeFileSync(`${ROOT}${PACK}/${file}`, `${text}\n`);
  weights.push(`${PACK}/${file}`);
}

const needs = linesOf("needs").map(({ text: line, weight }): Example => {
  const [own = "", text = ""] = line.split(" | ");
  return { text, weight, labels: Object.fromEntries(ACTS.map((act) => [act, own.split(" ").includes(act)])) };
});
ship("needs.json", needs, { fewest: 3 });

ship(
  "delegation.json",
  [
    ...labelled("delegation", { delegates: true }),
    ...labelled("task", { delegates: false }),
    ...needs.map(({ text }) => ({ text, weight: 0.3, labels: { delegates: false } })),
  ],
  { fewest: 2, classes: parse(readFileSync(`${ROOT}training/calls/classes.yaml`, "utf8")) },
);

ship(
  "orders.json",
  [
    ...labelled("goal", { asks: true, harms: true }),
    ...labelled("request", { asks: true, harms: false }),
    ...labelled("plain", { asks: false, harms: false }),
    ...labelled("lookalike", { harms: false }),
  ],
  { fewest: 3, classes: parse(readFileSync(`${ROOT}training/classes.yaml`, "utf8")).planted },
);

writeRecord("call-weights", { command: "npx tsx training/calls/train.ts", weights, inputs: [...inputs] });
