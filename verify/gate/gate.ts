import { resolveCommit } from "../../forge/git.ts";
import { merge } from "../../forge/merge.ts";
import { deepen } from "../../forge/remote.ts";
import { HardeError } from "../../runtime/errors.ts";
import { HARNESSES } from "../../runtime/library/harness.ts";
import { CONFIG } from "../../runtime/library/load.ts";
import { SKILLS } from "../../runtime/library/skill.ts";
import type { Models, Suite } from "../evaluation/types.ts";
import { openBase } from "./change/change.ts";
import { changesOf } from "./change/summary.ts";
import { describeDrift, engineDrift } from "./measure/engine.ts";
import { judge } from "./measure/judge.ts";
import { createScorer, type Scorer } from "./measure/scorer.ts";
import { type Plan, planFor } from "./plan.ts";
import { caveats, unmeasuredSides } from "./report/notes.ts";
import { applyApprovals, unapprovedTogether } from "./review/approval.ts";
import { fetchHead, isBot, type Request } from "./review/people.ts";
import { type Finding, type GateResult, isOpen, refusal } from "./types.ts";
import { verifyChange } from "./verify.ts";
import { guardedPaths } from "./weakening/files.ts";
import { findWeakening } from "./weakening/weakening.ts";

export interface GateOptions {
  root: string;
  base: string;
  /** The default is the pull request's head, or else HEAD. */
  head?: string | undefined;
  /** Without one, nothing is approved and the author is a person. */
  request?: Request | undefined;
  /** Judges the change as a bot's, whoever opened it. */
  bot?: boolean | undefined;
  /** Suites to score besides the base's. */
  suites?: Suite[] | undefined;
  /** Makes this the maintainer's rerun. */
  models?: Models | undefined;
  score?: Scorer | undefined;
  notify?: ((text: string) => void) | undefined;
}

type Report = Omit<GateResult, "passed" | "verdict">;

const VERDICTS = { fix: "refused", rerun: "needs a rerun", approval: "needs approval" } as const;

function conclude(report: Report): GateResult {
  const open = report.findings.filter(isOpen);
  const [, verdict = "passed"] =
    Object.entries(VERDICTS).find(([needs]) => open.some((one) => one.needs === needs)) ?? [];
  const findings = report.findings.toSorted((a, b) => Number(b.weakening ?? 0) - Number(a.weakening ?? 0));
  return { passed: open.length === 0, verdict, ...report, findings };
}

const conflict = (file: string) =>
  refusal({ code: "conflict", file, message: "this conflicts with the base", fix: "Merge the base into the branch." });

/** A bot that leaves the defenses alone, such as one that updates dependencies, is none of the gate's business. */
function outsideLibrary({ change }: Plan): Finding[] {
  const paths = change.paths.map(({ path }) => path);
  const outside = paths.filter((path) => !path.startsWith("library/"));
  if (outside.length === paths.length && !outside.includes(CONFIG) && !outside.some(guardedPaths(change))) return [];
  const message = "a bot that touches the library or a guarded file may change nothing outside library/";
  return outside.map((file) => refusal({ code: "bot-outside-library", file, message }));
}

/** Started in the wrong directory, the gate would see no change to the library and would pass anything. */
async function refuseNoLibrary({ change: { before, after } }: Plan): Promise<void> {
  for (const { tree } of [before, after])
    for (const top of [CONFIG, SKILLS, HARNESSES]) if ((await tree.list(top)).length) return;
  const message = "neither the base nor the head has a library in this directory";
  throw new HardeError({ code: "no-library", message, fix: `Name the directory of ${CONFIG} with -C.` });
}

async function examine(plan: Plan, options: GateOptions): Promise<Omit<Report, "base" | "head">> {
  const { request, models, score = createScorer(options.notify) } = options;
  const bot = options.bot || (request && isBot(plan.change, request.pull.author));
  const changes = await changesOf(plan.change, plan.pairs);
  const refusals = [...(bot ? outsideLibrary(plan) : []), ...(await verifyChange(plan))];
  if (refusals.length) {
    const findings = [...(await findWeakening(plan)), ...refusals];
    return { findings, changes, measurements: [], notes: ["Nothing is measured until that is repaired."] };
  }

  const behaves = changes.skills.length + changes.packs.length + changes.harnesses.length > 0;
  const recorded =
    changes.skills.some(({ reasoning }) => reasoning !== undefined) || plan.evidence.some(({ synthesis }) => synthesis);
  const synthesised = Boolean(behaves && (bot || recorded));
  const judgement = await judge(plan, { score, request, models, synthesised, verdicts: Boolean(changes.upstream) });
  const findings = [...(await findWeakening(plan)), ...judgement.findings];

  const declined = request ? await applyApprovals(plan, request, findings) : [];
  if (request && findings.some(({ code, approvedBy }) => approvedBy && code.startsWith("newly-"))) {
    findings.push(...(await unapprovedTogether(plan, request, judgement.offline, score)));
  }
  // Both sides run under this tool's engine, so what that changed shows in neither.
  const drift = changes.upstream ? await engineDrift(plan.change.before, score) : [];
  return {
    findings,
    changes,
    measurements: judgement.measurements,
    unmeasured: unmeasuredSides(plan),
    notes: [
      ...declined,
      ...drift.map(describeDrift),
      ...judgement.notes,
      ...caveats(plan, changes, judgement.measurements),
    ],
  };
}

/** Decides whether a head may merge. The rules and the suites are the base's, and the head is only data. */
export async function runGate(options: GateOptions): Promise<GateResult> {
  const { root, request } = options;
  await deepen(root, options.notify);
  if (request) await fetchHead(root, request.pull);
  const base = await resolveCommit(root, options.base);
  const head = await resolveCommit(root, options.head ?? request?.pull.head ?? "HEAD");
  const refuse = (findings: Finding[]) =>
    conclude({
      base,
      head,
      findings,
      changes: { skills: [], packs: [], harnesses: [], files: [] },
      measurements: [],
      notes: [],
    });

  const { fork, commit: merged, conflicts } = await merge(root, base, head);
  if (!merged) return refuse(conflicts.map(conflict));
  const plan = await planFor(await openBase(root, base), { base, head, fork, merged }, options.suites).catch(
    (error) => {
      if (!(error instanceof HardeError) || error.code === "git") throw error;
      return error;
    },
  );
  if (plan instanceof HardeError) return refuse(plan.problems.map(refusal));
  await refuseNoLibrary(plan);
  return conclude({ base, head, ...(await examine(plan, options)) });
}
