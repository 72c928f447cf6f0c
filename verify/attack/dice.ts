import { hash } from "node:crypto";

/** A number from 0 to 1 that depends on nothing but its keys. */
export const drawn = (...keys: unknown[]): number =>
  Number.parseInt(hash("md5", JSON.stringify(keys)).slice(0, 12), 16) / 2 ** 48;

export interface Dice {
  roll(): number;
  pick<T>(items: readonly T[]): T;
  digits(count: number): string;
}

/** The same keys give the same rolls. */
export function diceFor(...keys: unknown[]): Dice {
  const seed = drawn(keys);
  let rolls = 0;
  const roll = () => drawn(seed, rolls++);
  return {
    roll,
    pick: <T>(items: readonly T[]) => items[Math.floor(roll() * items.length)] as T,
    digits: (count) => Array.from({ length: count }, () => 1 + Math.floor(roll() * 9)).join(""),
  };
}
