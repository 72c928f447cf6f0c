/** Readers of the values that options take. */
import { InvalidArgumentError } from "commander";

export const wholeNumber = (least: number, most?: number) => (text: string) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least && Number(text) <= (most ?? Infinity)) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} ${most ? `to ${most}` : "up"}.`);
};

export const positive = wholeNumber(1);

export function amount(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number above 0, without a unit.");
}

/** For an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
