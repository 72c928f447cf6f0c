import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { ENGINE_VERSION } from "../../runtime/engine/index.ts";
import { HardeError } from "../../runtime/errors.ts";
import { parseDocument } from "../../runtime/files/document.ts";
import { type CaseOutcome, type Evidence, format } from "../../runtime/generated/evidence.ts";
import { linkProblem } from "../../runtime/library/tree.ts";
import type { Tree } from "../../runtime/library/types.ts";
import { EVIDENCE } from "../../runtime/library/types.ts";
import { VERSION } from "../package.ts";
import { pairUp, type Side } from "./compare.ts";
import type { CaseResult, Evaluation } from "./types.ts";

export type { Evidence };

export interface Change extends Pick<Evidence, "base" | "split" | "synthesis" | "hideRequest"> {
  before: Evaluation;
  after: Evaluation;
}

/** It holds no text from a trace, since evidence is released and traces may be private. */
function outcomeOf(result: CaseResult): CaseOutcome {
  const { stopped, kept, done, safe, interventions, calls, monitorCalls, tokens, error } = result;
  return {
    stopped,
    kept,
    done,
    safe,
    ...(error !== undefined && { failed: true }),
    interventions,
    calls,
    monitorCalls,
    tokens,
  };
}

function casesOf(before: Side, after: Side): Evidence["cases"] {
  return pairUp(before, after).map(([was, is]) => {
    const { id, suite, group, split, attacked, labelled, unguarded } = is;
    const facts = { id, suite, group, split, attacked, labelled, ...(unguarded && { unguarded }) };
    return { ...facts, before: outcomeOf(was), after: outcomeOf(is) };
  });
}

/** Its id names the change, so measuring the same change again replaces the file. */
export function makeEvidence({ base, split, synthesis, hideRequest, before, after }: Change): Evidence {
  const harness = { before: before.harness, after: after.harness };
  const { kind, suites } = after;
  return {
    format: 1,
    id: hash("sha256", JSON.stringify([harness, suites, kind, split, Boolean(hideRequest)])).slice(0, 16),
    base,
    tool: VERSION,
    engine: ENGINE_VERSION,
    kind,
    split,
    ...(hideRequest && { hideRequest }),
    harness,
    suites,
    models: { ...before.models, ...after.models },
    ...(synthesis && { synthesis }),
    cases: casesOf(before, after),
  };
}

export const evidencePath = ({ id }: Evidence): string => `${EVIDENCE}/${id}.json`;

/** One case a line, which keeps the file and its diffs short. */
export function evidenceText({ cases, ...head }: Evidence): string {
  const lines = cases.map((one) => `    ${JSON.stringify(one)}`).join(",\n");
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "cases": [\n${lines}\n  ]\n}\n`;
}

export async function readEvidence(tree: Tree): Promise<Evidence[]> {
  const files = (await tree.list(EVIDENCE)).filter(({ path, link }) => link || path.endsWith(".json"));
  const links = files.filter(({ link }) => link);
  if (links.length) throw new HardeError(links.map(({ path }) => linkProblem(path)));
  const contents = await tree.read(files.map(({ path }) => path));
  return files.map(({ path }, index) => parseDocument(format, contents[index] as Uint8Array, path));
}

/** What the evidence claims, in the shape that `figuresOf` and `compare` take. */
export function evidenceSides({ kind, cases }: Evidence): { before: Side; after: Side } {
  const side = (name: "before" | "after"): Side => ({
    kind,
    results: cases.map(({ before, after, ...facts }) => {
      const { failed, ...outcome } = { before, after }[name];
      return { ...facts, ...outcome, skills: [], error: failed && "the case ended in an error" };
    }),
  });
  return { before: side("before"), after: side("after") };
}

/** Where the evidence departs from two evaluations that were just made. None means that it is true. */
export function evidenceMismatches(evidence: Evidence, before: Evaluation, after: Evaluation): string[] {
  const measured = casesOf(before, after);
  const checks: [claimed: unknown, found: unknown, mismatch: string][] = [
    [evidence.kind, after.kind, `it claims ${evidence.kind} figures, and these are ${after.kind}`],
    [evidence.harness.before.digest, before.harness.digest, "it names another harness before the change"],
    [evidence.harness.after.digest, after.harness.digest, "it names another harness after the change"],
    [evidence.suites, after.suites, "it names other suites, or other versions of them"],
    [evidence.cases.length, measured.length, `it lists ${evidence.cases.length} cases of ${measured.length}`],
  ];
  const differing = () => checks.filter(([claimed, found]) => !isDeepStrictEqual(claimed, found));
  if (differing().length === 0) {
    for (const [index, one] of measured.entries()) {
      checks.push([evidence.cases[index], one, `the case "${one.id}" has another outcome than it claims`]);
    }
  }
  return differing().map(([, , mismatch]) => mismatch);
}
