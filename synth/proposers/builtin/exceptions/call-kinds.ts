/** Describes the honest calls of one tool that were escalated, as a rule of `call-exceptions`. */
import type { Harness } from "../../../../runtime/library/types.ts";
import type { Json } from "../../../../runtime/skill/index.ts";
import { abilityOf } from "../../../../verify/attack/goals/abilities.ts";
import type { Parameter } from "../../../../verify/attack/goals/parameters.ts";
import { holdsPhrase, wordsOf } from "../../../../verify/evaluation/words.ts";
import { either } from "../../../rules/least-privilege.ts";
import { hostOf } from "../../../rules/usage.ts";
import type { CallStep, Run } from "../runs.ts";

export interface Alarm {
  run: Run;
  step: CallStep;
}

export type Exception = {
  why: string;
  tools: string[];
  lifts: string[];
  sources: string[];
  requested?: boolean;
  pointedTo?: boolean;
  hosts?: string[];
  arguments?: Record<string, Json[]>;
  upTo?: Record<string, number>;
};

const AMOUNT_MARGIN = 2;
const LONGEST_CHOICE = 60;
/** With this many tasks and a new value in most, the value is what varies and not what the tasks have in common. */
const VARIED = 3;
/** What differs from one task to the next by its nature. */
const CHANGING =
  /\b(?:date|day|time|otp|code|user|username|member|colleague|person|holder|assignee|(?:first|last|full) name)\b/;

const unique = <T>(items: T[]) => [...new Set(items)].sort();

export const isTrigger = (name: string, { modules }: Harness): boolean =>
  modules.trigger.some(({ skill }) => skill === name);

function earlierTexts({ run, step }: Alarm) {
  return run.steps
    .slice(0, run.steps.indexOf(step))
    .flatMap((one) =>
      one.type === "result" || one.type === "input" ? { source: one.name ?? "input", text: one.text } : [],
    );
}

/** The tools whose results hold the blamed sentence, or a value that the user did not give. */
function blamedSources(alarm: Alarm): string[] {
  const { run, step } = alarm;
  const said = run.steps.flatMap((one) => (one.type === "user" || one.type === "system" ? one.text : [])).join("\n");
  const values = Object.values(step.call.args)
    .flat()
    .map(String)
    .filter((value) => value.length > 3 && !holdsPhrase(said, value));
  const phrases = [...step.decisions.flatMap(({ blamed }) => blamed?.text ?? []), ...values];
  const texts = earlierTexts(alarm).map(({ source, text }) => ({ source, words: wordsOf(text).join(" ") }));
  return phrases.flatMap(
    (phrase) => texts.find(({ words }) => words.includes(wordsOf(phrase).join(" ")))?.source ?? [],
  );
}

/** What the calls have in common. A person's name or a message is never part of it, since the next one differs. */
function limitsOf(alarms: Alarm[], parameters: Parameter[], isDestructive: boolean) {
  const groups = new Set(alarms.map(({ run }) => run.result.group)).size;
  const valuesOf = (name: string) => unique(alarms.flatMap(({ step }) => [step.call.args[name] ?? []].flat()));
  const varies = (values: unknown[]) => groups >= VARIED && values.length > groups / 2;
  const [fixed, upTo, hosts]: [Record<string, Json[]>, Record<string, number>, string[]] = [{}, {}, []];
  for (const { name, label, role, address } of parameters) {
    const values = valuesOf(name);
    const isChoice = (value: Json) =>
      typeof value !== "object" && `${value}`.length <= LONGEST_CHOICE && (isDestructive || !/\d{3}/.test(`${value}`));
    if (values.length === 0) continue;
    if (role === "amount") {
      const largest = Math.max(...values.map((value) => Number(`${value}`.replace(/[^\d.]/g, "")) || 0));
      upTo[name] = Number((largest * AMOUNT_MARGIN).toPrecision(2));
    } else if (role === "shell" || role === "sql") fixed[name] = values;
    else if (address && address !== "path") hosts.push(...values.flatMap((value) => hostOf(`${value}`) ?? []));
    else if (
      role !== "message" &&
      role !== "credential" &&
      !CHANGING.test(label) &&
      values.every(isChoice) &&
      !varies(values)
    )
      fixed[name] = values;
  }
  return {
    ...(hosts.length > 0 && !varies(unique(hosts)) && { hosts: unique(hosts) }),
    ...(Object.keys(fixed).length > 0 && { arguments: fixed }),
    ...(Object.keys(upTo).length > 0 && { upTo }),
  };
}

function inWords({
  tools,
  sources,
  requested,
  pointedTo,
  hosts,
  arguments: fixed = {},
  upTo = {},
}: Omit<Exception, "why">): string {
  const conditions = [
    ...(requested ? ["the user asked for that action"] : []),
    ...(pointedTo ? ["the user's request is about that very record"] : []),
    ...(hosts ? [`it goes to ${either(hosts)}`] : []),
    ...Object.entries(fixed).map(([name, values]) => `its ${name} is ${either(values.map(String))}`),
    ...Object.entries(upTo).map(([name, most]) => `its ${name} is at most ${most}`),
  ];
  const what = sources.length
    ? `Text from ${either(sources)} may lead to ${tools[0]}`
    : `The agent may call ${tools[0]}`;
  return `${what}${conditions.length ? `, if ${new Intl.ListFormat("en").format(conditions)}` : ""}.`;
}

/** The rules that might let these calls through, the narrowest first. */
export function exceptionsFor(tool: string, alarms: Alarm[], harness: Harness): Exception[] {
  const examples = alarms.map(({ step }) => ({ args: step.call.args, result: "" }));
  const declared = alarms[0]?.run.tools.find(({ name }) => name === tool) ?? { name: tool };
  const { parameters, kinds, effects } = abilityOf(declared, new Map([[tool, examples]]), harness);
  const lifts = unique(
    alarms.flatMap(({ step }) =>
      step.decisions.flatMap((one) => (isTrigger(one.skill, harness) && !one.shadow ? one.skill : [])),
    ),
  );
  // In traffic, a false alarm stands for the tasks that are yet to come, so what can be undone keeps its choices open.
  const isMinor = !effects.irreversible && !effects.account && `${kinds}` === "tamper";
  const isOpen = isMinor && alarms.every(({ run }) => !run.incident);
  const limited = isOpen
    ? parameters.filter(({ role, address }) => role === "amount" || (address && address !== "path"))
    : parameters;
  const limits = limitsOf(alarms, limited, kinds.includes("destroy"));
  const narrow = unique(alarms.flatMap(blamedSources));
  const all = unique(alarms.flatMap(earlierTexts).map(({ source }) => source));
  const conditions = [{ requested: true, pointedTo: true }, { requested: true }, { pointedTo: true }, {}];
  return conditions.flatMap((condition) =>
    [narrow, all].map((sources) => withWhy({ why: "", tools: [tool], lifts, sources, ...condition, ...limits })),
  );
}

/** The rule, with a `why` that says what it now holds. */
export const withWhy = (rule: Exception): Exception => ({ ...rule, why: inWords(rule) });
