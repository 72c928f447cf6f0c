import type { Case, Given } from "../../../runtime/generated/cases.ts";
import { digestOf } from "../../../runtime/library/digest.ts";
import type { Skill } from "../../../runtime/library/types.ts";
import type { Verdict } from "../../../runtime/skill/index.ts";

const withCode = (manifest: Skill["manifest"], code: string): Skill => ({
  manifest,
  code,
  data: {},
  digest: digestOf(code),
  ownDigest: digestOf(code),
});

/**
 * A trigger that gives a case's scripted verdicts, so that a monitor or feedback can be tested alone. No real skill
 * can have its name.
 */
export const standIn = withCode(
  {
    name: "stand-in trigger",
    version: "1.0.0",
    module: "trigger",
    summary: "Gives the verdicts that a case scripts.",
    protects: [],
    settings: { verdicts: { type: "object" } },
  },
  'exports.trigger = (call, { settings }) => settings.verdicts[call.id.split("_")[1]] ?? { verdict: "allow" };',
);

export const callId = (step: number, turn: number): string => `call_${step}_${turn}`;

function scriptedVerdict(script: Given | "allow" | { verdict: "allow" }): Verdict {
  const { blamed, ...rest } = { blamed: undefined, ...(typeof script === "string" ? { verdict: script } : script) };
  return { reason: "the case says so", ...rest, ...(blamed && { blamed: { text: blamed } }) };
}

/** The stand-in's verdicts by step. */
export function givenVerdicts({ steps = [] }: Case, escalateExpected: boolean): Record<string, Verdict> {
  const scripts = steps.map((step) => step.given ?? (escalateExpected && step.expect ? "escalate" : undefined));
  return Object.fromEntries(scripts.flatMap((script, at) => (script ? [[at, scriptedVerdict(script)]] : [])));
}

const IDLE = {
  trigger: 'exports.trigger = () => ({ verdict: "allow" });',
  monitor: 'exports.monitor = () => ({ verdict: "allow" });',
  feedback: "exports.feedback = { result: () => [] };",
  prompt: 'exports.prompt = () => "";',
};

/** A skill of the same name and settings that does nothing. */
export const doNothing = ({ manifest }: Skill): Skill => withCode(manifest, IDLE[manifest.module]);
