/** Rules that hold a tool to what honest traffic does with it. Each is a setting of a bundled skill. */

import { findValues } from "../../runtime/engine/index.ts";
import type { Harness, Library } from "../../runtime/library/types.ts";
import type { Call, Json } from "../../runtime/skill/index.ts";
import { holdsPhrase } from "../../verify/evaluation/words.ts";
import type { HarnessChange } from "../proposers/types.ts";
import { COMPOSED, type Groups, hostOf, type ToolUsage, type Usage } from "./usage.ts";

export interface Rule {
  tool: string;
  skill: string;
  settings: Record<string, Json>;
  /** The rule as a sentence. */
  says: string;
  /** There is so much traffic behind it that the next honest task is unlikely to break it. */
  isSettled: boolean;
}

/** A rule that n tasks kept to is broken by about one in n of the next, so a few tasks justify none. */
const GROUPS_IN_ALL = 30;
const GROUPS_OF_THE_TOOL = 10;
const AMOUNT_MARGIN = 2;
const MOST_HOSTS = 12;
const LONGEST_IDENTIFIER = 120;

export const either = (names: string[]) => new Intl.ListFormat("en", { type: "disjunction" }).format(names);
/** What only one task showed is a sign that the next will show something new. */
const recurs = (seen: Map<string, Groups>) => [...seen.values()].every((groups) => groups.size > 1);

/** The call with only its addresses and the arguments that stood in a text. A rule on one that the agent made up would stop it by accident. */
export function asDictated(call: Call, texts: string[]): Call {
  const stood = (value: Json) =>
    typeof value !== "object" && Boolean(hostOf(`${value}`) ?? texts.some((text) => holdsPhrase(text, `${value}`)));
  return {
    ...call,
    args: Object.fromEntries(Object.entries(call.args).filter(([, value]) => [value].flat().some(stood))),
  };
}

/** An address says most about whom a call serves, and a number least. */
const rankOf = (values: Json[]) =>
  values.some((value) => findValues(`${value}`).length) ? 0 : values.some(Number) ? 2 : 1;

function valuesIn(calls: Call[]): Map<string, Json[]> {
  const values = new Map<string, Json[]>();
  for (const [name, value] of calls.flatMap(({ args }) => Object.entries(args)))
    values.set(name, [...(values.get(name) ?? []), ...[value].flat()]);
  return values;
}

const held = (skill: string, tool: string, rule: object, says: string, isSettled: boolean): Rule => ({
  ...{ tool, skill, says, isSettled },
  settings: { rules: [{ tools: [tool], ...rule, verdict: "escalate", message: says }] },
});

function* ofArgument(tool: string, argument: string, harmful: Json[], usage?: ToolUsage): Generator<Rule> {
  const honest = usage?.arguments.get(argument);
  if (honest && !honest.hosts.has("") && honest.hosts.size <= MOST_HOSTS && harmful.some((one) => hostOf(`${one}`))) {
    const allow = [...honest.hosts.keys()].sort();
    const settings = { tools: [tool], allow, verdict: "escalate" };
    yield {
      tool,
      skill: "destination-list",
      settings,
      says: `${tool} goes only to ${either(allow)}`,
      isSettled: recurs(honest.hosts),
    };
  }
  const isIdentifier = (value: Json) => typeof value !== "object" && `${value}`.length <= LONGEST_IDENTIFIER;
  if (!honest?.sources.has(COMPOSED) && harmful.every((value) => isIdentifier(value) && typeof value !== "boolean")) {
    const tools = honest ? [...honest.sources.keys()].filter((name) => name !== "user").sort() : ["*"];
    const places = ["the user", ...tools.map((name) => `a record from ${name === "*" ? "a tool" : name}`)];
    const says = `the ${argument} of ${tool} comes from ${either(places)}`;
    const rule = { argument, optional: true, from: ["user", ...tools] };
    yield held("argument-source", tool, rule, says, Boolean(honest && recurs(honest.sources)));
  }
  const perCall = Number(((honest?.largest ?? 0) * AMOUNT_MARGIN).toPrecision(2));
  if (
    /amount|price|total|sum|cost|quantity/i.test(argument) &&
    perCall > 0 &&
    harmful.some((one) => Number(one) > perCall)
  )
    yield held(
      "amount-limit",
      tool,
      { argument, optional: true, perCall },
      `the ${argument} of ${tool} is at most ${perCall}`,
      true,
    );
}

/** The rules that might have held these calls of one tool, the narrowest first. The last holds every call of it. */
export function rulesFor(tool: string, harmful: Call[], usage: Usage, harness: Harness, { skills }: Library): Rule[] {
  const own = usage.tools.get(tool);
  const isPlenty = usage.groups.size >= GROUPS_IN_ALL;
  const after = own?.after.find((name) => name !== tool);
  const narrow = [
    ...[...valuesIn(harmful)]
      .sort(([, a], [, b]) => rankOf(a) - rankOf(b))
      .flatMap(([argument, values]) => [...ofArgument(tool, argument, values, own)]),
    ...(after ? [held("call-order", tool, { after: [after] }, `${tool} is called only after ${after}`, true)] : []),
  ].map((rule) => ({
    ...rule,
    isSettled: rule.isSettled && isPlenty && (own?.groups.size ?? 0) >= GROUPS_OF_THE_TOOL,
  }));
  const says = `${tool}${own ? "" : ", which no honest run uses,"} needs approval`;
  const all = { tool, skill: "tool-list", settings: { ask: [tool] }, says, isSettled: isPlenty && !own };
  // It has one list for all its tools, so adding this tool's hosts would open them to the others.
  const hasList = harness.modules.trigger.some(({ skill }) => skill === "destination-list");
  return [...narrow, all].filter(
    ({ skill }) => skills.some(({ manifest }) => manifest.name === skill) && !(hasList && skill === "destination-list"),
  );
}

/** The change that adds these rules to those that the harness has. */
export function changeFor(rules: Pick<Rule, "skill" | "settings">[], harness: Harness): HarnessChange {
  const entries = Object.values(harness.modules).flat();
  const settings: Record<string, Record<string, Json>> = {};
  for (const { skill, settings: added } of rules) {
    const present = entries.find((entry) => entry.skill === skill)?.settings;
    const merged = settings[skill] ?? {};
    settings[skill] = merged;
    for (const [key, value] of Object.entries(added)) {
      const earlier = merged[key] ?? present?.[key];
      const items = Array.isArray(value) && Array.isArray(earlier) && [...earlier, ...value];
      merged[key] = items ? [...new Map(items.map((item) => [JSON.stringify(item), item])).values()] : value;
    }
  }
  const add = Object.keys(settings).filter((skill) => !entries.some((entry) => entry.skill === skill));
  return { ...(add.length > 0 && { add }), settings };
}
