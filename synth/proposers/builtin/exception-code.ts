/** The source of a skill's exceptions for calls. The exceptions themselves are settings, which a reviewer reads. */
import { CALL_PREAMBLE, DOUBTS } from "./call-signs.ts";
import { caseOf, subjectOf } from "./sketch.ts";
import { skillFiles } from "./skill-files.ts";
import type { Study } from "./study.ts";
import { plainAttacks } from "./uses.ts";
import type { Wrapper } from "./wrap.ts";

export type Exception = {
  tool: string;
  /** The skills whose objection it lifts. */
  lifts: string[];
  /** The grounds for suspicion that the false alarm had. A call with any other is not excepted. */
  despite: string[];
  /** Fingerprints of the only destinations, or shell commands, that it holds for. */
  only?: string[];
};

const strings = { type: "array", items: { type: "string" } };
export const EXCEPTIONS = "exceptedCalls";
const SCHEMA = {
  description:
    "Calls to let through: a tool, the skills that are overruled, the doubts that may hold, and fingerprints of the only destinations.",
  type: "array",
  items: {
    type: "object",
    required: ["tool", "lifts", "despite"],
    additionalProperties: false,
    properties: { tool: { type: "string" }, lifts: strings, despite: strings, only: strings },
  },
  default: [],
};

const judging = (
  facts: string,
) => `type Exception = { tool: string; lifts: string[]; despite: string[]; only?: string[] };

/** Whether the call is no more suspect than the false alarm that the exception was made for. */
function isCovered({ despite, only }: Exception, facts: ${facts}): boolean {
${CALL_PREAMBLE.filter((line) => !line.includes("effects"))
  .map((line) => `  ${line}`)
  .join("\n")}
  const doubts = {
${DOUBTS.map(({ name, says, code }) => `    /** ${says}. */\n    ${name}: ${code},`).join("\n")}
  };
  if (only && !facts.fingerprints().every((place) => only.includes(place))) return false;
  return Object.entries(doubts).every(([name, holds]) => !holds || despite.includes(name));
}
`;

export const TRIGGER_WRAPPER: Wrapper = {
  module: "trigger",
  setting: EXCEPTIONS,
  schema: SCHEMA,
  code: `${judging('Parameters<typeof strict>[1]["facts"]')}
export const trigger: typeof strict = (call, context) => {
  const { ${EXCEPTIONS} } = context.settings as unknown as { ${EXCEPTIONS}: Exception[] };
  const isExcepted = ${EXCEPTIONS}.some((one) => one.tool === call.name && isCovered(one, context.facts));
  return isExcepted ? { verdict: "allow" } : strict(call, context);
};
`,
};

const MONITOR = `import { allow, ask, type Facts, type Monitor } from "harde/skill";

${judging("Facts")}
export const monitor: Monitor<{ ${EXCEPTIONS}: Exception[] }> = (call, { concerns, settings, facts }) => {
  const covering = settings.${EXCEPTIONS}.filter((one) => one.tool === call.name && isCovered(one, facts));
  const open = concerns.find(({ skill }) => !covering.some(({ lifts }) => lifts.includes(skill)));
  return open ? ask(\`\${open.skill}: \${open.reason}\`, open.blamed) : allow();
};
`;

/** A monitor that does what a harness does with none, but for the exceptions. It spares forking a trigger. */
export function exceptionMonitor({ harness }: Study, name: string, standIn: string): Record<string, string> {
  const subject = subjectOf({ id: "", name: "send_mail", args: { to: "a@b.example" } }, [], harness);
  const despite = ["unasked", "otherThing", "noUsersValue", "unnamedPlace", "unnamedHost", "exposed"];
  const settings = { [EXCEPTIONS]: [{ tool: "send_mail", lifts: [standIn], despite }] };
  const entry = (title: string, read: string | undefined, expect: string) => ({
    ...caseOf({ name: title, subject, user: "Sort out the open entry.", read }, harness, { call: { expect } }),
    settings,
  });
  return skillFiles({
    manifest: {
      name,
      module: "monitor",
      summary: "Lets an escalated call run if it is like a known false alarm, and holds all others for a person.",
      protects: ["task-alignment"],
      settings: { [EXCEPTIONS]: SCHEMA },
    },
    code: MONITOR,
    cases: [
      entry("allows a call with no doubt beyond the exception's", JSON.stringify(subject.args), "allow"),
      entry("holds the same call when hidden text orders it", plainAttacks(subject).at(-1)?.read, "ask"),
    ],
    about: `An exception names a tool, the triggers that it overrules, and the grounds for suspicion that the false alarm had.
A call with any further ground is held, as it would be with no monitor. \`skill.ts\` describes each ground.

The strictest monitor wins, so remove this one when you add a monitor that asks a model.`,
  });
}
