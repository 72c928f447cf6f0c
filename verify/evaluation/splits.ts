import { hash } from "node:crypto";
import type { Case, Selection, Split, SuiteFile } from "./types.ts";

const DEFAULTS = { salt: "harde", splits: { probe: 0.2, search: 0.5, "held-out": 0.3 } };

export const splitRule = ({ salt = DEFAULTS.salt, splits = DEFAULTS.splits }: SuiteFile) =>
  [salt, splits.probe, splits.search, splits["held-out"]] as const;

/** Depends on nothing but the salt and the group, so neither a seed nor a new case moves one. */
export function splitOf(file: SuiteFile, group: string): Split {
  const [salt, probe, search, heldOut] = splitRule(file);
  const share = Number.parseInt(hash("sha256", `${salt}\0${group}`).slice(0, 12), 16) / 2 ** 48;
  const point = share * (probe + search + heldOut);
  if (point < probe) return "probe";
  return point < probe + search ? "search" : "held-out";
}

export const groupOf = ({ id, group }: Case): string => group ?? id;

export const isSelected = (file: SuiteFile, one: Case, { splits, ids }: Selection): boolean =>
  (!ids || ids.includes(one.id)) && (!splits || splits.includes(splitOf(file, groupOf(one))));
