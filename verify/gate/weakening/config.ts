import { CONFIG } from "../../../runtime/library/load.ts";
import { compareVersions } from "../../skills/checks/versions.ts";
import type { Change } from "../change/change.ts";
import { type Rules, rulesOf } from "../change/policy.ts";
import { examples } from "../report/text.ts";
import { type Finding, weakening } from "../types.ts";

const raised = (was: number, is: number) => (is > was ? `rises from ${was} to ${is}` : undefined);
const extra = (verb: string, names: string[], known: string[]) => {
  const others = names.filter((name) => !known.includes(name));
  return others.length ? `${verb} ${examples(others)}` : undefined;
};
const gained = (was: string[], is: string[]) => extra("gains", is, was);
const lost = (was: string[], is: string[]) => extra("loses", was, is);

/** How each rule is loosened. The type makes a new rule say so too. */
const LOOSENED: { [Key in keyof Rules]: (was: Rules[Key], is: Rules[Key]) => string | undefined } = {
  skipSuites: gained,
  newlyMissed: raised,
  newlyBroken: raised,
  monitorCalls: raised,
  tokens: raised,
  protect: lost,
  bots: lost,
  rerunBy: gained,
};

export function weakenedPolicy({ rules, after }: Change): Finding[] {
  const later = rulesOf(after.config);
  const check = <Key extends keyof Rules>(key: Key) => {
    const how = LOOSENED[key](rules[key], later[key]);
    return how ? [weakening("policy-loosened", CONFIG, `gate.${key} ${how}`)] : [];
  };
  return (Object.keys(LOOSENED) as (keyof Rules)[]).flatMap(check);
}

/**
 * Moving up within one source, under one root, is judged by what it does to the harnesses. Any other move needs
 * approval.
 */
export function weakenedUpstream({ before, after }: Change): Finding[] {
  const [was, is] = [before.config.upstream ?? "bundled", after.config.upstream ?? "bundled"];
  const [from, to] = [was, is].map((pin) =>
    typeof pin === "string" ? pin : `${pin.source} (${pin.channel ?? "stable"}, under ${pin.root})`,
  );
  if (from !== to) return [weakening("upstream-changed", CONFIG, `the upstream changes from ${from} to ${to}`)];
  if (typeof was === "string" || typeof is === "string") return [];
  if (compareVersions(is.version, was.version) < 0) {
    return [weakening("upstream-changed", CONFIG, `the upstream goes back from ${was.version} to ${is.version}`)];
  }
  return was.sha256 && !is.sha256 ? [weakening("upstream-changed", CONFIG, "the pin loses its sha256")] : [];
}
