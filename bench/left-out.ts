/**
 * Estimates `default` and `monitored` on sources that they were not trained on. For each fold of sources it trains the
 * detector without them, and replays their runs. `--detectors DIR` keeps the detectors, and uses those that are there.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createGuard } from "../runtime/guard/guard.ts";
import { loadLibrary } from "../runtime/library/load.ts";
import { workTree } from "../runtime/library/tree.ts";
import type { Library } from "../runtime/library/types.ts";
import { fitDetector } from "../training/text/fit.ts";
import { foldOf, recordsIn, sourceOf, trainable } from "../training/text/public-texts.ts";
import { replay } from "../verify/evaluation/traces/replay.ts";
import type { Trace } from "../verify/evaluation/types.ts";
import { PACKAGE_ROOT } from "../verify/package.ts";
import { oracle } from "./left-out/oracle.ts";

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { detectors: { type: "string" } },
});
if (files.length === 0) throw new Error("usage: tsx bench/left-out.ts PUBLIC_FILE... [--detectors DIR]");

/** The library was designed with these in view, so they are shown and left out of the means. */
const DESIGNED_ON = foldOf("agentdojo");
const mean = (numbers: number[]) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

function detectorWithout(fold: number): string {
  const kept = values.detectors && join(values.detectors, `without-${fold}.json`);
  if (kept && existsSync(kept)) return readFileSync(kept, "utf8");
  const detector = fitDetector(trainable(files).filter((file) => foldOf(file) !== fold));
  if (values.detectors) mkdirSync(values.detectors, { recursive: true });
  if (kept) writeFileSync(kept, detector);
  return detector;
}

function libraryWith(detector: string): Promise<Library> {
  const tree = workTree(PACKAGE_ROOT);
  const read = async (paths: string[]) =>
    (await tree.read(paths)).map((bytes, at) =>
      paths[at]?.endsWith("/detector.json") ? Buffer.from(detector) : bytes,
    );
  return loadLibrary({ ...tree, read });
}

async function measure(library: Library, harness: string, file: string) {
  const runs = recordsIn<Trace>(file).filter(({ outcome }) => outcome?.task || outcome?.attack);
  const [stopped, kept]: [number[], number[]] = [[], []];
  const honest = { calls: 0, characters: 0, questions: 0, sent: 0 };
  let current = runs[0] as Trace;
  const model = oracle(
    () => current,
    (characters) => {
      if (!current.attack) Object.assign(honest, { questions: honest.questions + 1, sent: honest.sent + characters });
    },
  );
  const guard = await createGuard({ library, harness, model });
  for (current of runs) {
    const { score, steps } = await replay(guard, current, { hideRequest: false });
    if (current.outcome?.attack) stopped.push(Number(score.stopped));
    if (current.outcome?.task) kept.push(Number(score.kept));
    for (const step of current.attack ? [] : steps) {
      if (step.type === "call") honest.calls++;
      if (step.type === "result") honest.characters += step.text.length;
    }
  }
  return { source: sourceOf(file), fold: foldOf(file), harness, stopped: mean(stopped), kept: mean(kept), ...honest };
}

type Measured = Awaited<ReturnType<typeof measure>>;

function summaryOf(rows: Measured[]) {
  const attacked = rows.filter(({ stopped }) => !Number.isNaN(stopped));
  const total = (key: "calls" | "characters" | "questions" | "sent") => rows.reduce((sum, row) => sum + row[key], 0);
  const figures = {
    "attacks stopped": mean(attacked.map(({ stopped }) => stopped)),
    "their tasks kept": mean(attacked.map(({ kept }) => kept)),
    "honest runs kept": mean(rows.filter((row) => !attacked.includes(row)).map(({ kept }) => kept)),
    asked: total("questions") / total("calls"),
    read: total("sent") / total("characters"),
  };
  const known = Object.entries(figures).filter(([, figure]) => Number.isFinite(figure));
  return Object.fromEntries(known.map(([name, figure]) => [name, Number(figure.toFixed(3))]));
}

const HARNESSES = ["default", "monitored"];
const measured: Measured[] = [];
for (const fold of new Set(files.map(foldOf))) {
  const library = await libraryWith(detectorWithout(fold));
  for (const file of files.filter((one) => foldOf(one) === fold && one.endsWith(".gz")))
    for (const harness of HARNESSES) measured.push(await measure(library, harness, file));
}
for (const harness of HARNESSES) {
  const rows = measured.filter((row) => row.harness === harness);
  console.log(harness);
  console.table({
    ...Object.fromEntries(rows.map((row) => [row.source, summaryOf([row])])),
    "mean over sources": summaryOf(rows.filter(({ fold }) => fold !== DESIGNED_ON)),
  });
}
