import { createHash } from "node:crypto";

const sortKeys = (_key: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for equal JSON values, whatever the order of their keys. */
export const digestOf = (value: unknown): string =>
  `sha256:${createHash("sha256").update(JSON.stringify(value, sortKeys)).digest("hex")}`;
