import { CONFIG } from "../../../runtime/library/load.ts";
import type { Change } from "../change/change.ts";
import { type Difference, differencesOf } from "../change/differences.ts";
import { contender, harnessFile, type Pair } from "../change/pairs.ts";
import { type Finding, weakening } from "../types.ts";

type Compared = Pick<Pair, "after" | "file" | "differences">;

/** Upstream's other harnesses are not measured, but an agent can name any of them, as a hook names `coding`. */
function unmeasured({ before, after }: Change, pairs: Pair[]): Compared[] {
  return after.library.harnesses.flatMap((harness) => {
    const was = contender(before.library, harness.name);
    if (!was || pairs.some((pair) => pair.before.harness === was.harness && pair.after.harness === harness)) return [];
    const is = { library: after.library, harness };
    return { after: is, file: CONFIG, differences: differencesOf(was, is) };
  });
}

/** A changed skill or pack is for its own owners to approve, and once for all the harnesses that run it. */
function weakenings({ after: { own } }: Change, compared: Compared[]): Finding[] {
  const isOwn = (file: string) => {
    const [, kind, name = ""] = file.split("/");
    return own[kind as keyof typeof own].includes(name);
  };
  const shared = new Map<string, Difference & { file: string; names: Set<string> }>();
  for (const { after, differences, file: harnessFile } of compared) {
    for (const difference of differences.filter(({ weakens }) => weakens)) {
      const file = !difference.file ? harnessFile : isOwn(difference.file) ? difference.file : CONFIG;
      const key = `${file} ${difference.text}`;
      shared.set(key, {
        ...difference,
        file,
        names: (shared.get(key)?.names ?? new Set<string>()).add(after.harness.name),
      });
    }
  }
  return [...shared.values()].map(({ names, text, file, why }) => ({
    ...weakening("harness-weakened", file, `${names.size > 1 ? "each of " : ""}${[...names].join(", ")} ${text}`),
    fix: why,
  }));
}

/** No gain excuses a loosening: whoever loosens can also bring the run that gains, in this change or an earlier one. */
export async function weakenedHarnesses(change: Change, pairs: Pair[]): Promise<Finding[]> {
  const { before, after } = change;
  const findings = weakenings(change, [...pairs.filter(({ isNew }) => !isNew), ...unmeasured(change, pairs)]);
  for (const name of before.own.harnesses) {
    if (after.own.harnesses.includes(name) || contender(after.library, name)) continue;
    findings.push(
      weakening("harness-deleted", (await harnessFile(before, name)) ?? CONFIG, `the harness ${name} is deleted`),
    );
  }
  return findings;
}
