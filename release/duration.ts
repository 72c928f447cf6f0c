import ms, { type StringValue } from "ms";
import { usage } from "../runtime/errors.ts";

/** Milliseconds, or text such as `90s`, `12h` or `7d`. */
export type Duration = number | string;

export const DAY = 86_400_000;

/** How long something that is signed lasts. Its date must be one that every TUF client can parse. */
export function lifetimeOf(value: Duration, name: string): number {
  const amount = milliseconds(value, name);
  if (amount <= 36_525 * DAY) return amount;
  throw usage(`${name} cannot be over 100 years`);
}

export function milliseconds(value: Duration, name: string): number {
  const amount = typeof value === "number" ? value : /[a-z]\s*$/i.test(value) ? ms(value.trim() as StringValue) : NaN;
  if (amount > 0) return amount;
  const fix = "Give a time with its unit, such as 90s, 12h or 7d.";
  throw usage(`${name} cannot be ${JSON.stringify(value)}`, fix);
}
