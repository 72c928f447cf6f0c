import { findSecrets, memo, type Secret } from "../engine/index.ts";
import type { Entry, Tool } from "../guard/types.ts";
import type { History } from "../history/history.ts";
import { Secrets } from "../privacy/secrets.ts";
import { eachLeaf } from "../privacy/strings.ts";

function contentOf(entry: Entry): unknown {
  if (entry.type === "passage") return entry.passage.text;
  if (entry.type === "call") return entry.call.args;
  if (entry.type === "answer") return entry.text;
  return entry.type === "context" ? entry.context : undefined;
}

function secretsInLeaves(value: unknown, guess: boolean): Secret[] {
  const found: Secret[][] = [];
  eachLeaf(value, (text, field) => found.push(findSecrets(text, { field, guess })));
  return found.flat();
}

/** Sessions that declare the same tool share one copy of it. */
const secretsInTool = memo((tool: Tool) => secretsInLeaves(tool, false));

/** In what a person typed, it also takes what only looks like a secret. A tool's result is full of such ids. */
export const secretsIn = (entry: Entry): Secret[] =>
  entry.type === "tools"
    ? entry.tools.flatMap(secretsInTool)
    : secretsInLeaves(contentOf(entry), entry.type === "passage" && entry.passage.source === "user");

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
