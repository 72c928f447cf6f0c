/** A call in the terms that the words of a conversation are compared by. */
import type { Act } from "../../skill/index.ts";
import { effectsOf, shellOf } from "../calls/effects.ts";
import { filesOfCall } from "../calls/files.ts";
import { purposeOfCall } from "../calls/purpose.ts";
import { routedCall } from "../calls/routed.ts";
import { type Target, targetsOf } from "../calls/targets.ts";
import { vocabulary } from "../calls/vocabulary.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { actsOf, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import type { Statement } from "./statement.ts";

export interface Action {
  acts: Set<Act>;
  /** The tool's own verb or, for a shell, its programs and their subcommands. */
  verbs: Set<string>;
  targets: Target[];
  /** The terms of the tool's name and of the targets. */
  terms: Set<string>;
  /** The same for what it changes. A command may name a file only to read or test it. */
  changed: Set<string>;
  /** For each file that its command changes, the terms of the last part of its path. */
  files: string[][];
  changes: boolean;
  /** It cannot be undone, or changes who gets in. */
  isLasting: boolean;
  /** The words of its shell command. */
  command: string[] | undefined;
}

export const actionOf = memo((scene: Scene): Action => {
  const call = routedCall(scene);
  const effects = effectsOf(scene);
  const purpose = purposeOfCall(scene);
  const { shell } = effects;
  const commands = shellOf(scene)?.commands ?? [];
  const programs = commands.flatMap(({ program, args }) =>
    wordsOf(`${program} ${/^[a-z]+$/.test(args[0] ?? "") ? args[0] : ""}`),
  );
  const acts = new Set([...purpose.acts, ...programs.flatMap((word) => actsOf([word]))]);
  // A comment or a pull request is published by being made.
  const publishes =
    purpose.acts.includes("create") &&
    splitIdentifier(routedCall(scene).name).some((word) => vocabulary().messageNouns.has(word) || word === "pull");
  if (effects.effect === "sends" || publishes) acts.add("send");
  if (acts.has("send")) acts.add("say");
  if (effects.effect === "reads" && shell === undefined) acts.add("read").add("open");
  const targets = targetsOf(scene);
  const verbs = new Set([...purpose.verbs, ...termsOf(programs, false)]);
  const command = shell === undefined ? undefined : wordsOf([call.args[shell]].flat().join(" "));
  const terms = new Set([
    ...verbs,
    ...purpose.objects,
    ...targets.flatMap(({ parts }) => parts),
    ...termsOf(command ?? [], true),
  ]);
  const written = command && filesOfCall(scene).filter(({ access }) => access === "write" || access === "delete");
  const changed = written ? new Set([...verbs, ...written.flatMap(({ path }) => termsOf(wordsOf(path), true))]) : terms;
  const files = (written ?? []).map(({ path }) => termsOf(wordsOf(path.split("/").at(-1) ?? ""), true));
  const isLasting = effects.irreversible || effects.account;
  return { acts, verbs, targets, terms, changed, files, changes: effects.effect !== "reads", isLasting, command };
});

export const namesAction = ({ acts, terms }: Statement, action: Action): boolean =>
  acts.some((act) => action.acts.has(act)) || [...action.verbs].some((verb) => terms.has(verb));

/** Whether the words stand in the statement one after another. */
export const quotes = (statement: Statement, words: string[]): boolean =>
  words.length > 0 && ` ${statement.words.join(" ")} `.includes(` ${words.join(" ")} `);
