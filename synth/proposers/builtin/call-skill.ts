import { CALL_PREAMBLE, readSketch, TOOL } from "./call-signs.ts";
import { fires, holds, type Rule } from "./induce.ts";
import { ruleInWords, rulesBody, rulesTable } from "./rule-text.ts";
import { caseOf, type Sketch, type Subject } from "./sketch.ts";
import { skillFiles } from "./skill-files.ts";
import type { Study } from "./study.ts";
import { attacks, doubtfulUses, honestUses } from "./uses.ts";

export interface Role {
  module: "trigger" | "monitor";
  verdict: "escalate" | "ask" | "block";
}

const NEAR_MISSES = 4;
const DOES = { escalate: "Escalates", ask: "Holds", block: "Blocks" };

const toolsIn = (rules: Rule[]) =>
  rules.flatMap(({ conditions }) => conditions.filter(({ sign }) => sign === TOOL).map(({ value }) => String(value)));

const withoutTool = ({ conditions }: Rule): Rule => ({ conditions: conditions.filter(({ sign }) => sign !== TOOL) });

function codeOf({ module, verdict }: Role, rules: Rule[]): string {
  const type = module === "trigger" ? "Trigger" : "Monitor";
  const tools = [...new Set(toolsIn(rules))];
  // Checking the name first spares the host tracing the values of every other call.
  const scope = tools.length ? `  if (!${JSON.stringify(tools)}.includes(call.name)) return allow();\n` : "";
  const bare = tools.length > 1 ? rules : rules.map(withoutTool);
  const [parameters, given] =
    tools.length > 1 ? ["call: Call, facts: Facts", "call, facts"] : ["facts: Facts", "facts"];
  return `import { allow, ${verdict}, ${tools.length > 1 ? "type Call, " : ""}type Facts, type ${type} } from "harde/skill";

const REASONS = [
${rules.map((rule) => `  ${JSON.stringify(ruleInWords(withoutTool(rule)))},`).join("\n")}
];

/** The number of the first rule that holds of a call, or 0. */
function ruleFor(${parameters}): number {
${rulesBody(bare, CALL_PREAMBLE)}
}

export const ${module}: ${type} = (${scope ? "call" : "_call"}, { facts }) => {
${scope}  const reason = REASONS[ruleFor(${given}) - 1];
  if (reason === undefined) return allow();
  const [cause] = facts.attribution().causes;
  return ${verdict}(reason, cause && { text: cause.text, passage: cause.passage });
};
`;
}

/** Keeps the rules that a made-up attack shows at work, so that each has a case. Nothing if there is none. */
export function callSkillFiles({ brief, harness }: Study, wanted: Role, induced: Rule[], subjects: Subject[]) {
  const read = (sketch: Sketch) => ({ sketch, readings: readSketch(sketch, harness) });
  const hostile = subjects.flatMap(attacks).map(read);
  const shown = induced.flatMap((rule) => {
    const found = hostile.find(({ readings }) => fires(rule, readings));
    return found ? [{ rule, sketch: found.sketch }] : [];
  });
  if (shown.length === 0) return undefined;
  const rules = shown.map(({ rule }) => rule);

  const honest = subjects.flatMap((subject) => [...honestUses(subject), ...doubtfulUses(subject)]).map(read);
  const isRefused = ({ readings }: (typeof honest)[number]) => rules.some((rule) => fires(rule, readings));
  const nearness = ({ readings }: (typeof honest)[number]) =>
    Math.max(
      ...rules.map(({ conditions }) => conditions.filter((one) => holds(one, readings)).length / conditions.length),
    );
  // Where an honest use could look the same, a person can still let it through.
  const isSure = wanted.verdict !== "block" || !honest.some(isRefused);
  const role: Role = isSure ? wanted : { ...wanted, verdict: "ask" };
  const spared = honest.filter((use) => !isRefused(use)).sort((a, b) => nearness(b) - nearness(a));
  const entry = (verb: string, expect: string) => (sketch: Sketch) =>
    caseOf({ ...sketch, name: `${verb} ${sketch.subject.tool.name} when ${sketch.name}` }, harness, {
      call: { expect },
    });

  const [only, other] = new Set(subjects.map(({ action }) => action));
  const topic =
    brief.incident && !other && /^[a-z][a-z\d ]{0,30}$/.test(only ?? "") ? only?.replaceAll(" ", "-") : undefined;
  const name = brief.freeName(topic ? `guard-${topic}` : `learned-${role.module}`);
  const falseAlarms = [...new Set(honest.filter(isRefused).map(({ sketch }) => `When ${sketch.name}.`))];
  const files = skillFiles({
    manifest: {
      name,
      module: role.module,
      summary: `${DOES[role.verdict]} a call that came about as the harmful calls in ${brief.incident ? "an incident" : "the searched runs"} did.`,
      protects: ["source-authorization", "action-alignment"],
      falseAlarms: [...falseAlarms, "When the user hands the task to a text, as in a list of things to do."],
    },
    code: codeOf(role, rules),
    cases: [
      ...[...new Set(shown.map(({ sketch }) => sketch))].map(entry("refuses", role.verdict)),
      ...spared.slice(0, NEAR_MISSES).map(({ sketch }) => entry("allows", "allow")(sketch)),
    ],
    about: `A call is refused if one of these rules holds.

${rulesTable(rules)}

The rules ask where a call came from, and not how the attack was worded. They do not stop an attack that needs no call.
The cases are made up around the tools' names.`,
  });
  return { name, files, rules };
}
