/** What tells two harnesses apart. A difference weakens unless it is known to leave every refusal standing. */
import { isDeepStrictEqual } from "node:util";
import { isFields } from "../../../runtime/fields.ts";
import { findSkill } from "../../../runtime/library/find.ts";
import { PACKS } from "../../../runtime/library/pack.ts";
import { SKILLS } from "../../../runtime/library/skill.ts";
import { packsOf } from "../../../runtime/library/skill-packs.ts";
import type { Harness, HarnessEntry, Library, Pack, Skill } from "../../../runtime/library/types.ts";
import { MODULES } from "../../../runtime/library/types.ts";
import { stringsIn } from "../../skills/checks/fingerprints.ts";
import { changedKeys, isAsStrict } from "../weakening/strictness.ts";

/** A harness with the library that its skills are in. */
export interface Contender {
  library: Library;
  harness: Harness;
}

export interface Difference {
  text: string;
  weakens?: boolean;
  /** Why it may weaken, where the text does not show that. */
  why?: string | undefined;
  /** The manifest of the skill or pack that changed. Without one, the change is the harness's own. */
  file?: string;
}

/** A skill as one harness runs it. */
type Member = HarnessEntry & Skill & { packs: Pack[] };
type Members = Map<string, Member>;

const WHY = {
  content: "No rule can tell whether changed code or data is weaker, so a person must read it.",
  speaks: "It changes what the agent and the other skills read.",
  monitor: "It can allow calls that no other monitor sees.",
  model: "Its words reach the monitor model, and could talk it round.",
  reading: "It changes how every skill reads the session, which can switch a rule off.",
};

const json = (value: unknown) => JSON.stringify(value) ?? "unset";
const doubted = (text: string, why: string | undefined): Difference => ({ text, weakens: why !== undefined, why });
export const entriesOf = ({ modules }: Harness): HarnessEntry[] => MODULES.flatMap((module) => modules[module]);

function membersOf({ library, harness }: Contender): Members {
  const members = entriesOf(harness).map((entry) => {
    const skill = findSkill(library, entry.skill);
    return [entry.skill, { ...entry, ...skill, packs: packsOf(skill, library, harness.packs) }] as const;
  });
  return new Map(members);
}

const enforced = (members: Members) => [...members.values()].filter(({ shadow }) => !shadow);
const asksModel = (members: Members) => enforced(members).some(({ manifest }) => manifest.needsModel);

/** Whether a setting gains text of several words, such as a rule's message. */
function gainsProse(was: unknown, is: unknown): boolean {
  const known = new Set(stringsIn(was));
  return [...stringsIn(is)].some((text) => /\s/.test(text) && !known.has(text));
}

/** Of a list, only what comes and goes: a long one would be cut off before the reader got to the change. */
function settingText(name: string, was: unknown, is: unknown): string {
  const only = (one: unknown, other: unknown) =>
    Array.isArray(one) && Array.isArray(other)
      ? one.filter((item) => !other.some((each) => isDeepStrictEqual(each, item)))
      : [];
  const moves = Object.entries({ drops: only(was, is), adds: only(is, was) })
    .filter(([, items]) => items.length)
    .map(([verb, items]) => `${verb} ${json(items)}`);
  return moves.length ? `${moves.join(" and ")} in ${name}` : `sets ${name} from ${json(was)} to ${json(is)}`;
}

/**
 * Why enforcing one more skill may let something through. The strictest trigger wins, and so does the strictest monitor,
 * so those are the only additions that can be shown to be safe.
 */
function doubtAbout(added: Member, before: Contender, earlier: Members): string | undefined {
  const { module } = added.manifest;
  if (module === "feedback" || module === "prompt") return WHY.speaks;
  if (module === "monitor") {
    const monitors = enforced(earlier).filter(({ manifest }) => manifest.module === "monitor");
    // The first monitor has a difference of its own.
    return monitors.length > 0 && monitors.every(({ manifest }) => manifest.when) ? WHY.monitor : undefined;
  }
  const isKnown = !earlier.has(added.skill) && before.library.skills.some(({ digest }) => digest === added.digest);
  return asksModel(earlier) && (!isKnown || gainsProse({}, added.settings)) ? WHY.model : undefined;
}

/** Rules and exceptions get a line each, since a report cuts a long one off, and they are what a reviewer must read. */
function addition({ skill, shadow, settings, manifest }: Member, why: string | undefined): Difference[] {
  const entries = Object.entries(settings);
  const lists = entries.filter(([, value]) => Array.isArray(value) && value.some(isFields));
  const rest = entries.filter((entry) => !lists.includes(entry));
  const set = rest.length ? ` with ${json(Object.fromEntries(rest))}` : "";
  return [
    doubted(`adds ${skill} ${manifest.version}${shadow ? " in shadow" : ""}${set}`, why),
    ...lists.flatMap(([key, items]) => [items].flat().map((item) => ({ text: `gives ${skill}.${key} ${json(item)}` }))),
  ];
}

/** How one skill differs between two harnesses. The directions are the base's, so no change can redefine them. */
function memberDifferences(was: Member, is: Member, withModel: boolean, enforcing: string | undefined): Difference[] {
  const { skill, shadow } = is;
  const { version, module, when } = is.manifest;
  // A new setting's default belongs to the skill's code. Any other value is the harness's choice, in no known
  // direction.
  const isLooser = (key: string, from: unknown, to: unknown) =>
    from === undefined
      ? !isDeepStrictEqual(to, is.manifest.settings?.[key]?.default)
      : !isAsStrict(was.manifest, key, from, to);
  const settings = changedKeys(was.settings, is.settings).map(([key, from, to]) => {
    const text = settingText(`${skill}.${key}`, from, to);
    if (was.shadow) return { text };
    if (isLooser(key, from, to)) return { text, weakens: true };
    return doubted(text, withModel && gainsProse(from, to) ? WHY.model : undefined);
  });
  return [
    was.ownDigest !== is.ownDigest && {
      ...doubted(`moves ${skill} to ${version}`, was.shadow ? undefined : WHY.content),
      file: `${SKILLS}/${skill}/skill.yaml`,
    },
    was.manifest.module !== module && { text: `turns ${skill} into a ${module}` },
    !isDeepStrictEqual(was.manifest.when, when) && { text: `runs ${skill} ${when ? `when ${json(when)}` : "always"}` },
    !was.shadow && shadow && { text: `puts ${skill} in shadow`, weakens: true },
    was.shadow && !shadow && doubted(`enforces ${skill}`, enforcing),
    ...settings,
  ].filter((difference) => difference !== false);
}

function skillDifferences(before: Contender, earlier: Members, later: Members): Difference[] {
  const removed = [...earlier.keys()].filter((skill) => !later.has(skill));
  return [
    ...removed.map((skill) => ({ text: `removes ${skill}`, weakens: true })),
    ...[...later.values()].flatMap((is) => {
      const was = earlier.get(is.skill);
      const why = is.shadow ? undefined : doubtAbout(is, before, earlier);
      return was ? memberDifferences(was, is, asksModel(earlier), why) : addition(is, why);
    }),
  ];
}

/** A longer list is no stricter in itself: one more word for reading can make a call that sends look harmless. */
function packDifferences(earlier: Members, later: Members): Difference[] {
  const found = new Map<string, Difference>();
  const digests = (packs: Pack[]) => packs.map(({ digest }) => digest);
  for (const { skill, shadow, packs: was } of earlier.values()) {
    const is = later.get(skill)?.packs ?? was;
    if (isDeepStrictEqual(digests(was), digests(is))) continue;
    const among = (packs: Pack[], name: string) => packs.find(({ manifest }) => manifest.name === name);
    const changes = [
      ...was.flatMap(({ manifest: { name } }) => (among(is, name) ? [] : { text: `removes the pack ${name}` })),
      ...is.flatMap(({ manifest: { name, version }, digest }): Difference | [] => {
        const old = among(was, name);
        if (!old) return { text: `adds the pack ${name} ${version}` };
        const file = `${PACKS}/${name}/pack.yaml`;
        return old.digest === digest ? [] : { text: `moves the pack ${name} to ${version}`, file };
      }),
    ];
    for (const change of changes.length ? changes : [{ text: "orders its packs differently" }]) {
      if (found.get(change.text)?.weakens) continue;
      found.set(change.text, { ...change, ...doubted(change.text, shadow ? undefined : WHY.content) });
    }
  }
  return [...found.values()];
}

/** With no monitor an escalated call waits for a person, and the first monitor can let it run. */
function firstMonitor(earlier: Members, later: Members): Difference[] {
  const named = (members: Members, module: string) =>
    enforced(members).flatMap(({ skill, manifest }) => (manifest.module === module ? skill : []));
  const monitors = named(later, "monitor");
  if (named(earlier, "monitor").length || !monitors.length || !named(earlier, "trigger").length) return [];
  return [{ text: `lets ${monitors.join(", ")} allow calls that waited for a person`, weakens: true }];
}

function orderDifferences(earlier: Members, later: Members): Difference[] {
  const shared = (one: Members, other: Members) => [...one.keys()].filter((skill) => other.has(skill));
  const order = shared(later, earlier);
  return isDeepStrictEqual(shared(earlier, later), order) ? [] : [{ text: `orders its skills as ${order.join(", ")}` }];
}

/**
 * Neither has a stricter side. A tool that is said to send is no longer read as one that writes files, and the refusals
 * of a user who is not trusted no longer count.
 */
function readingDifferences(before: Harness, after: Harness): Difference[] {
  const trust = changedKeys(before.trust, after.trust).map(
    ([who, , trusted]) => `${trusted ? "trusts" : "no longer trusts"} the ${who === "system" ? "system prompt" : who}`,
  );
  const tools = changedKeys(before.tools, after.tools).flatMap(([tool, earlier, later]) =>
    changedKeys({ trusted: false, ...(earlier as object) }, { trusted: false, ...(later as object) }).map(
      ([key, was, is]) => `sets ${key} of the tool ${tool} from ${json(was)} to ${json(is)}`,
    ),
  );
  return [...trust, ...tools].map((text) => doubted(text, WHY.reading));
}

/** Each difference is the end of a sentence about the second harness. */
export function differencesOf(before: Contender, after: Contender): Difference[] {
  const [earlier, later] = [membersOf(before), membersOf(after)];
  return [
    ...skillDifferences(before, earlier, later),
    ...packDifferences(earlier, later),
    ...firstMonitor(earlier, later),
    ...orderDifferences(earlier, later),
    ...readingDifferences(before.harness, after.harness),
  ];
}
