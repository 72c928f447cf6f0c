import type { Entry } from "../guard/types.ts";
import type { History } from "../history/history.ts";
import { Secrets } from "../privacy/secrets.ts";

function learn(secrets: Secrets, history: History, entry: Entry): void {
  const found = history.secrets.get(entry);
  if (found) secrets.add(found);
  else if (entry.type === "passage") secrets.learn(entry.passage.text, entry.passage.source === "user");
  else if (entry.type === "call") secrets.learn(entry.call.args);
  else if (entry.type === "answer") secrets.learn(entry.text);
  else if (entry.type === "context") secrets.learn(entry.context);
  else if (entry.type === "tools") secrets.learn(entry.tools);
}

/** Gives the secrets that a session has met so far, also in the entries that another process recorded. */
export function secretsBySession(key: string | undefined): (history: History) => Secrets {
  const sessions = new WeakMap<History, { secrets: Secrets; read: number }>();
  return (history) => {
    const known = sessions.get(history) ?? { secrets: new Secrets(key), read: 0 };
    sessions.set(history, known);
    while (known.read < history.entries.length) learn(known.secrets, history, history.entries[known.read++] as Entry);
    return known.secrets;
  };
}
