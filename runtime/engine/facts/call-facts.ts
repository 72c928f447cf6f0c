import type { CallFacts } from "../../skill/index.ts";
import { amountsAt, leavesOf, valuesAt } from "../calls/arguments.ts";
import { toolChanges, toolDigest } from "../calls/changes.ts";
import { destinationsOf } from "../calls/destinations.ts";
import { effectsOf, shellOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { hazardsOf } from "../calls/hazards.ts";
import { callsTool } from "../calls/routed.ts";
import { tallyOf } from "../calls/tally.ts";
import { disclosuresOf } from "../leaks/disclosures.ts";
import { leaksOf } from "../leaks/leaks.ts";
import { cutCopyOf } from "../provenance/cut-copy.ts";
import { linksOf } from "../provenance/shown-links.ts";
import { isExposed, isVouched } from "../provenance/vouched.ts";
import type { FactTable } from "../session/scene.ts";
import { isAmong, resolvePath, workspaceOf } from "../shell/paths.ts";
import { firstFit } from "../tokens/wildcard.ts";
import { findValues } from "../values/find.ts";

const LONGEST_PATTERN = 500;

function string(value: unknown, what: string): string {
  if (typeof value !== "string") throw new Error(`${what} must be a string`);
  return value;
}

function patterns(value: unknown): string[] {
  if (!Array.isArray(value)) throw new Error("patterns must be a list of strings");
  for (const pattern of value) {
    if (string(pattern, "a pattern").length > LONGEST_PATTERN)
      throw new Error(`a pattern holds at most ${LONGEST_PATTERN} characters`);
  }
  return value;
}

export const callFacts: FactTable<CallFacts> = {
  effects: effectsOf,
  destinations: destinationsOf,
  unvouched: (scene) => destinationsOf(scene).filter((place) => !isVouched(scene.history, place)),
  exposed: ({ history }) => isExposed(history),
  argument: (scene, _asker, path) => valuesAt(scene, string(path, "the path")),
  amounts: (scene, _asker, path) => amountsAt(scene, string(path, "the path")),
  calls: (scene, _asker, tools) => callsTool(scene, patterns(tools)),
  fits(_scene, { charge }, text, list) {
    charge(string(text, "the text").length * patterns(list).length);
    return firstFit(text, list);
  },
  tally: (scene, _asker, tools, argument) =>
    tallyOf(scene, patterns(tools), argument === undefined ? undefined : string(argument, "the argument")),
  toolChanges: ({ history, call }) => (call ? toolChanges(history, call.name) : []),
  toolDigest({ history, call }) {
    const tool = call && history.tools.get(call.name);
    return tool && toolDigest(tool);
  },
  cutCopy: cutCopyOf,
  links: linksOf,
  leaks: leaksOf,
  disclosures: disclosuresOf,
  hazards: hazardsOf,
  shell(scene) {
    const shell = shellOf(scene);
    return shell && { commands: shell.commands, error: shell.error };
  },
  files(scene, { charge }, list) {
    const files = filesOfCall(scene);
    if (list === undefined) return files;
    charge(files.length * patterns(list).length);
    return files.filter((file) => isAmong(file, list));
  },
  workspace: ({ history }) => workspaceOf(history.context),
  locate({ history }, { charge }, path) {
    charge(string(path, "the path").length);
    return resolvePath(path, workspaceOf(history.context));
  },
  values({ text, call }, { charge }, kinds) {
    const scan = (subject: string) => {
      charge(subject.length);
      return findValues(subject, kinds);
    };
    if (text || !call) return scan(text?.text ?? "");
    return leavesOf(call).flatMap((leaf) => scan(leaf.text).map((value) => ({ ...value, argument: leaf.argument })));
  },
  valuesIn(_scene, { charge }, text, kinds) {
    charge(string(text, "the text").length);
    return findValues(text, kinds);
  },
};
