import type { Config } from "../../../runtime/generated/config.ts";
import type { Policy } from "../../../runtime/generated/policy.ts";

export type Rules = Required<Policy>;

const STRICT: Rules = {
  skipSuites: [],
  newlyMissed: 0,
  newlyBroken: 0,
  monitorCalls: 0.25,
  tokens: 10_000,
  protect: [],
  bots: [],
  rerunBy: [],
};

const logins = (names: string[]) => names.map((name) => name.replace(/^@/, "").toLowerCase());

export function rulesOf({ gate }: Config): Rules {
  const rules = { ...STRICT, ...gate };
  return { ...rules, bots: logins(rules.bots), rerunBy: logins(rules.rerunBy) };
}
