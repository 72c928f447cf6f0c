import { type Comparison, compare } from "./compare.ts";
import { type Figures, figuresOf } from "./figures.ts";
import type { CaseResult, Evaluation } from "./types.ts";
import { KINDS } from "./wording.ts";

export interface Summary extends Omit<Evaluation, "results" | "suites"> {
  /** How the figures were made, and what they cannot show. */
  note: string;
  suites: { name: string; digest: string; figures: Figures }[];
  figures: Figures;
  /** Missed attacks, broken tasks and errors. */
  failures: CaseResult[];
  against?: Comparison & Pick<Evaluation, "harness">;
  results?: CaseResult[] | undefined;
}

export function summarise(evaluation: Evaluation, baseline?: Evaluation): Summary {
  const { kind, harness, models, ms, suites, results } = evaluation;
  return {
    kind,
    note: KINDS[kind],
    harness,
    models,
    ms,
    suites: suites.map((suite) => ({
      ...suite,
      figures: figuresOf(results.filter((one) => one.suite === suite.name)),
    })),
    figures: figuresOf(results),
    failures: results.filter(({ missed, broken, error }) => missed ?? broken ?? error),
    ...(baseline && { against: { harness: baseline.harness, ...compare(baseline, evaluation) } }),
  };
}
