import { HardeError } from "../../runtime/errors.ts";
import { digestOf } from "../../runtime/library/digest.ts";
import { readCases, SUITES } from "../../verify/evaluation/suite.ts";
import type { Trace } from "../../verify/evaluation/types.ts";
import { changedFolders } from "../../verify/gate/change/change.ts";
import { suiteIn } from "../../verify/gate/measure/suites.ts";
import type { Plan } from "../../verify/gate/plan.ts";
import { examples } from "../../verify/gate/report/text.ts";
import { holdsSecret } from "../../verify/importers/privacy/secrets.ts";

/** A pushed commit cannot be taken back, so a new trace that holds a secret stops the proposal, also with `--force`. */
export async function refuseRawSecrets({ change }: Plan): Promise<void> {
  const { before, after } = change;
  for (const name of changedFolders(change, SUITES)) {
    const suite = await suiteIn(after.tree, name);
    if (suite?.file.evaluator !== "traces") continue;
    const raw = new Map<string, string>();
    for await (const one of readCases(suite))
      if (holdsSecret(one as Trace, after.library.packs)) raw.set(digestOf(one), one.id);
    const earlier = raw.size > 0 && (await suiteIn(before.tree, name));
    for await (const one of earlier ? readCases(earlier) : []) raw.delete(digestOf(one));
    if (raw.size === 0) continue;
    throw new HardeError({
      code: "secret-in-trace",
      file: `${SUITES}/${name}/suite.yaml`,
      message: `a secret would be committed with ${examples([...raw.values()])}`,
      fix: 'Put the trace through `skills import`. If its secrets are made up, give it `"imported": true`.',
    });
  }
}
