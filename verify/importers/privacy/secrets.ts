/** Takes the secrets out of traces and leaves the rest. An import goes further, and also replaces personal data. */
import { withSecretRules } from "../../../runtime/engine/index.ts";
import type { Pack } from "../../../runtime/library/types.ts";
import { Secrets } from "../../../runtime/privacy/secrets.ts";
import { parseTrace, textOf } from "../../evaluation/traces/parse.ts";
import type { Suite, Trace } from "../../evaluation/types.ts";
import { rewrite } from "./texts.ts";

/** Whether its private values are stand-ins. Before imports said so, they show in the id and group that they gave. */
export const isImported = ({ imported, id, source, group }: Trace): boolean =>
  imported ?? (id.startsWith(`${source}-`) && /-[\da-f]{12} [\da-f]{12}$/.test(`${id} ${group}`));

function learn(secrets: Secrets, trace: Trace): void {
  if (isImported(trace)) return;
  rewrite(trace, (value) => {
    secrets.learn(value);
    return value;
  });
  secrets.learn(trace.messages.filter(({ role }) => role === "user").map(textOf), true);
}

const replaced = (secrets: Secrets, trace: Trace): Trace =>
  isImported(trace) || secrets.size === 0 ? trace : rewrite(trace, (value) => secrets.replaced(value));

export function holdsSecret(trace: Trace, packs: Pack[]): boolean {
  const secrets = new Secrets();
  withSecretRules(packs, () => learn(secrets, trace));
  return secrets.size > 0;
}

/** It learns from all the traces first: a password that one labels may stand bare in another. */
export function withoutSecrets(traces: Trace[], key: string, packs: Pack[] = []): Trace[] {
  const secrets = new Secrets(key);
  for (const trace of traces) withSecretRules(packs, () => learn(secrets, trace));
  return traces.map((trace) => replaced(secrets, trace));
}

/** The same for a suite, which is streamed. It keeps its digest, since evidence names the suite as it is stored. */
export async function suiteWithoutSecrets(suite: Suite, key: string, packs: Pack[]): Promise<Suite> {
  if (suite.file.evaluator !== "traces") return suite;
  const secrets = new Secrets(key);
  for await (const line of suite.lines()) withSecretRules(packs, () => learn(secrets, parseTrace(line)));
  async function* lines() {
    for await (const line of suite.lines())
      yield { ...line, json: JSON.stringify(replaced(secrets, parseTrace(line))) };
  }
  return secrets.size === 0 ? suite : { ...suite, lines };
}
