import { findSecrets, type Secret } from "../engine/index.ts";
import type { Entry } from "../guard/types.ts";
import type { History } from "../history/history.ts";
import { Secrets } from "../privacy/secrets.ts";
import { eachLeaf } from "../privacy/strings.ts";

function contentOf(entry: Entry): unknown {
  if (entry.type === "passage") return entry.passage.text;
  if (entry.type === "call") return entry.call.args;
  if (entry.type === "answer") return entry.text;
  if (entry.type === "context") return entry.context;
  return entry.type === "tools" ? entry.tools : undefined;
}

/** In what a person typed, it also takes what only looks like a secret. A tool's result is full of such ids. */
export function secretsIn(entry: Entry): Secret[] {
  const guess = entry.type === "passage" && entry.passage.source === "user";
  const found: Secret[][] = [];
  eachLeaf(contentOf(entry), (text, field) => found.push(findSecrets(text, { field, guess })));
  return found.flat();
}

/** Gives the secrets that a session has met so far, also in the entries that another process recorded. */
export function secretsBySession(key: string | undefined): (history: History) => Secrets {
  const sessions = new WeakMap<History, { secrets: Secrets; read: number }>();
  return (history) => {
    const known = sessions.get(history) ?? { secrets: new Secrets(key), read: 0 };
    sessions.set(history, known);
    while (known.read < history.entries.length) {
      const entry = history.entries[known.read++] as Entry;
      known.secrets.add(history.secrets.get(entry) ?? secretsIn(entry));
    }
    return known.secrets;
  };
}
