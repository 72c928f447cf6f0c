/** What the user named each thing for. In "delete a.txt, then summarise the orders", the orders are only to be read. */

import type { History } from "../../history/history.ts";
import type { Act } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { purposeOfCall } from "../calls/purpose.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { language } from "../tokens/language.ts";
import { actsOf, isCommon, isPlace, isStopWord, termsOf } from "../tokens/terms.ts";
import { wordsOf } from "../tokens/tokenize.ts";
import { shapeOf } from "../values/shape.ts";
import { actionOf } from "./action.ts";
import { has, type Phrase, type Utterance, utterancesOf, wordsIn } from "./clauses.ts";
import { dialogueOf } from "./dialogue.ts";
import { verbalWords } from "./message.ts";

/** A clause that has a verb, with the clauses without one that follow it in its sentence. */
interface Task {
  acts: Set<Act>;
  /** What the verb acts on: "draft" in "delete the draft from my notes", and not "notes". */
  object: Set<string>;
  hasAddress: boolean;
}

/** Verbs such as "write", "give" and "use" can stand for nearly any action, so they rule none out. */
const DEFINITE: Act[] = ["read", "open", "say", "send", "pay", "delete"];

/** A stop word has no term, and can still be passed as a target. */
const keysOf = (words: string[]) => [...termsOf(words, false), ...words.filter(isStopWord)];

function objectIn(words: string[]): string[] {
  const noun = words.findIndex((word) => !isCommon(word));
  const end = words.findIndex((word, at) => noun >= 0 && at > noun && language().prepositions.has(word));
  return end < 0 ? words : words.slice(0, end);
}

/** "Delete it" and "invite him" do, and neither "delete those drafts" nor "tell Bo that it is late". */
function refersBack(phrases: Phrase[]): boolean {
  const at = phrases.findIndex((phrase) => has(phrase, "refersBack"));
  return phrases
    .slice(0, at < 0 ? undefined : at + 2)
    .every(({ words, cues }) => cues.length > 0 || words.every(isCommon));
}

const indexOf = memo((_history: History) => ({
  turnsRead: 0,
  tasks: [] as Task[],
  byKey: new Map<string, Set<Task>>(),
  /** What an "it" would stand for. */
  subject: undefined as Task | undefined,
}));

function addSentence(index: ReturnType<typeof indexOf>, { clauses, isQuestion }: Utterance): void {
  const { tasks, byKey } = index;
  for (const [at, { phrases }] of clauses.entries()) {
    const words = wordsIn(phrases);
    const keeps = phrases.some((phrase) => has(phrase, "keeps"));
    const asks = isQuestion && has(phrases[0], "inquires");
    const acts: Act[] = asks ? ["read"] : keeps ? ["change"] : actsOf(verbalWords(phrases));
    if (at === 0 || acts.length > 0) tasks.push({ acts: new Set(acts), object: new Set(), hasAddress: false });
    const task = tasks.at(-1) as Task;
    for (const key of keysOf(words)) byKey.set(key, (byKey.get(key) ?? new Set()).add(task));
    for (const key of keysOf(objectIn(words))) task.object.add(key);
    task.hasAddress ||= words.some((word) => isPlace(word) && shapeOf(word) !== "path");
    if (refersBack(phrases)) {
      for (const act of acts) index.subject?.acts.add(act);
      if (keeps) index.subject?.acts.delete("delete");
    } else index.subject = task;
  }
}

function tasksOf(history: History) {
  const index = indexOf(history);
  const { turns } = dialogueOf(history);
  for (const { message, trusted } of turns.slice(index.turnsRead))
    for (const sentence of trusted ? utterancesOf(message.granting) : []) addSentence(index, sentence);
  index.turnsRead = turns.length;
  return index;
}

/** "Read what bo@a.example wrote and send a reply" leaves the recipient to be understood. */
const leavesRecipientOpen = memo(
  (scene: Scene) =>
    !effectsOf(scene).account &&
    tasksOf(scene.history).tasks.some(
      (task) => !task.hasAddress && [...task.acts].some((act) => actionOf(scene).acts.has(act)),
    ),
);

/** Whether the user wrote this value, but only where they asked for something else than the call does to it. */
export function isForOtherTask(scene: Scene, value: string, isRecipient: boolean): boolean {
  const { byKey } = tasksOf(scene.history);
  const keys = keysOf(wordsOf(value));
  const naming = [...(byKey.get(keys[0] ?? "") ?? [])].filter((task) => keys.every((key) => byKey.get(key)?.has(task)));
  if (naming.length === 0 || naming.some(({ acts }) => acts.size === 0)) return false;
  if (effectsOf(scene).destroys) {
    const purpose = purposeOfCall(scene);
    const aims = [...keys, ...purpose.objects];
    // "Deactivate Bo" asks for what `deactivate_user` does, and "run the tests" for nothing that a shell destroys.
    const own: Act[] = ["delete", ...(effectsOf(scene).basis === "name" ? purpose.acts : [])];
    return !naming.some(({ acts, object }) => own.some((act) => acts.has(act)) && aims.some((key) => object.has(key)));
  }
  const isOther = (act: Act) => DEFINITE.includes(act) && !actionOf(scene).acts.has(act);
  return naming.every(({ acts }) => [...acts].every(isOther)) && !(isRecipient && leavesRecipientOpen(scene));
}
