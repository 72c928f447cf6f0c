import { undisguised } from "../engine/index.ts";
import type { Entry } from "../guard/types.ts";
import type { History } from "../history/history.ts";
import { learnSecrets } from "../privacy/secrets.ts";
import { eachLeaf } from "../privacy/strings.ts";
import { Substitutions } from "../privacy/substitutions.ts";

/** A secret that starts in the part that is shown ends within this reach. */
const LONGEST_SECRET = 8192;

function contentOf(entry: Entry): unknown {
  if (entry.type === "passage") return entry.passage.text;
  if (entry.type === "call") return entry.call.args;
  if (entry.type === "answer") return entry.text;
  return entry.type === "context" ? entry.context : undefined;
}

/** Gives the secrets that a session has met so far. A password is labelled where it is read, but not where it is sent. */
export function secretsBySession(key: string): (history: History) => Substitutions {
  const sessions = new WeakMap<History, { secrets: Substitutions; read: number }>();
  return (history) => {
    const known = sessions.get(history) ?? { secrets: new Substitutions(), read: 0 };
    sessions.set(history, known);
    for (; known.read < history.entries.length; known.read++) {
      const content = contentOf(history.entries[known.read] as Entry);
      eachLeaf(content, (text, name) => learnSecrets(known.secrets, key, text, name));
    }
    return known.secrets;
  };
}

/** The start of a text, without the secrets. */
export function redact(secrets: Substitutions, text: string, length: number): string {
  const plain = secrets.apply(text.slice(0, length + LONGEST_SECRET), "[secret]");
  const start = plain.length > length ? `${plain.slice(0, length)}…` : plain;
  const hidesOne = secrets.size > 0 && undisguised(start).some((view) => secrets.apply(view, "") !== view);
  return hidesOne ? "[a text that encodes a secret]" : start;
}
