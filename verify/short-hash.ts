import { digestOf } from "../runtime/library/digest.ts";

/** A name for a value, which is the same after it has been saved as JSON and read again. */
export const shortHash = (value: unknown, length = 12): string =>
  digestOf(JSON.parse(JSON.stringify(value))).slice(-length);
