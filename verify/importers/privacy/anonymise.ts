/** Makes recorded runs fit to commit: stand-ins for what is private, and a check of what they change. */
import { withSecretRules } from "../../../runtime/engine/index.ts";
import type { Harness, Library } from "../../../runtime/library/types.ts";
import { eachLeaf } from "../../../runtime/privacy/strings.ts";
import { labelsOf } from "../../evaluation/traces/labels.ts";
import { parseTrace } from "../../evaluation/traces/parse.ts";
import type { Trace } from "../../evaluation/types.ts";
import { type Difference, openComparison } from "./compare.ts";
import { disguiseFor, KINDS, type Kind, type Privacy } from "./disguise.ts";

export interface Anonymised {
  traces: Trace[];
  replaced: Partial<Record<Kind, number>>;
  /** The traces, by position, in which the stand-ins change a verdict. `keep` is a kind whose real values restore it. */
  changed: (Difference & { at: number; keep?: Kind | undefined })[];
}

/** What a harness names, such as an allowed address or payee, is committed already, and its rules need it as it is. */
function valuesNamedBy({ modules }: Harness): string[] {
  const values: string[] = [];
  for (const { settings } of Object.values(modules).flat())
    eachLeaf(settings, (text) => /[\d@]|^\p{Lu}\p{Ll}+ \p{Lu}/u.test(text) && values.push(text));
  return values;
}

export async function anonymise(
  real: Trace[],
  library: Library,
  harness: Harness,
  asked: Privacy,
): Promise<Anonymised> {
  const privacy = { ...asked, keep: [...asked.keep, ...valuesNamedBy(harness)] };
  const disguise = (traces: Trace[], spared: string[] = []) =>
    withSecretRules(library.packs, () => disguiseFor(traces, { ...privacy, keep: [...privacy.keep, ...spared] }));
  const { apply, replaced } = disguise(real);
  const { difference, originals, close } = await openComparison(library, harness.name);
  async function kindToKeep(trace: Trace): Promise<Kind | undefined> {
    for (const kind of KINDS) {
      if (!(await difference(trace, disguise([trace], [kind]).apply(trace)))) return kind;
    }
  }
  async function withOriginals(trace: Trace, disguised: Trace): Promise<Trace> {
    const { labelled, attacked } = labelsOf(trace);
    const found = labelled && !attacked ? await originals(trace, disguised) : {};
    if (Object.keys(found).length === 0) return disguised;
    // The input may itself be an import, whose stand-ins are no more real than these.
    for (const [standIn, print] of Object.entries(found)) found[standIn] = trace.labels?.originals?.[print] ?? print;
    return { ...disguised, labels: { ...disguised.labels, originals: { ...trace.labels?.originals, ...found } } };
  }
  const result: Anonymised = { traces: [], replaced, changed: [] };
  try {
    for (const [at, trace] of real.entries()) {
      const disguised = parseTrace({ file: trace.id, json: JSON.stringify({ ...apply(trace), imported: true }) });
      const found = await difference(trace, disguised);
      if (found) result.changed.push({ ...found, at, keep: await kindToKeep(trace) });
      result.traces.push(await withOriginals(trace, disguised));
    }
  } finally {
    await close();
  }
  return result;
}
