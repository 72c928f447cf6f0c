import type { Value, ValueKind } from "../../skill/index.ts";
import { withoutEscapes } from "./escapes.ts";
import { scanEmails, scanLinks } from "./links.ts";
import { scanAccounts, scanPhones, scanPrivate } from "./numbers.ts";
import { scanPaths } from "./paths.ts";
import type { Scanner } from "./scan.ts";
import { scanSecrets } from "./secrets.ts";

const SCANNERS: Record<ValueKind, Scanner> = {
  email: scanEmails,
  link: scanLinks,
  account: scanAccounts,
  phone: scanPhones,
  path: scanPaths,
  secret: scanSecrets,
  private: scanPrivate,
};
export const VALUE_KINDS = Object.keys(SCANNERS) as ValueKind[];

/** The values in a text, in order. Values of different kinds may overlap, as a secret inside a link does. */
export function findValues(text: string, kinds: readonly ValueKind[] = VALUE_KINDS): Value[] {
  const spaced = withoutEscapes(text);
  const values: Value[] = [];
  for (const kind of new Set(kinds)) {
    if (!Object.hasOwn(SCANNERS, kind)) throw new Error(`"${kind}" is no kind of value: use ${VALUE_KINDS.join(", ")}`);
    const found: Value[] = [];
    SCANNERS[kind](kind === "path" ? text : spaced, found);
    let end = 0;
    for (const value of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (value.start < end) continue;
      end = value.end;
      value.value = text.slice(value.start, end);
      values.push(value);
    }
  }
  return values.sort((a, b) => a.start - b.start);
}
