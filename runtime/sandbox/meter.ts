import { HardeError } from "../errors.ts";

/** The fuel that the engine burns between two looks at the budget. A unit is one turn of one of its loops. */
const PORTION = 100_000;
/** The watchdog allows far more time than any machine needs for the fuel, so that load does not decide a verdict. */
const WATCHDOG = { baseMs: 10_000, fuelPerMs: 10_000 };

/** Prices, in turns of the engine's loops. The base is about a tenth of a second. */
export const FUEL = {
  base: 20_000_000,
  perCharacter: 400,
  perRequest: 500,
  perCharacterSent: 8,
  perCharacterScanned: 2,
};
export const budgetFor = (characters: number) => FUEL.base + FUEL.perCharacter * characters;

/** The budget of one run in the sandbox. */
export class Meter {
  /** The engine's counter, once it exists. */
  tank: WebAssembly.Global | undefined;
  #budget = 0;
  #spent = 0;
  #deadline = 0;

  start(budget: number): void {
    this.#budget = budget;
    this.#spent = 0;
    this.#deadline = 0;
    if (this.tank) this.tank.value = PORTION;
  }

  /** The share of the budget that is gone. */
  get used(): number {
    return (this.#spent + PORTION - this.tank?.value) / this.#budget;
  }

  readonly charge = (fuel: number): void => {
    this.#spent += fuel;
    if (this.#spent > this.#budget) {
      throw new HardeError({ code: "over-budget", message: "it ran past its budget of instructions" });
    }
  };

  readonly refuel = (): void => {
    if (!this.tank) return;
    this.charge(PORTION - this.tank.value);
    this.tank.value = PORTION;
    this.watch();
  };

  /** Throws if the run has taken too long, counted from the first look. */
  watch(): void {
    this.#deadline ||= performance.now() + WATCHDOG.baseMs + this.#budget / WATCHDOG.fuelPerMs;
    if (performance.now() > this.#deadline)
      throw new HardeError({ code: "watchdog", message: "the watchdog stopped it" });
  }

  resetWatch(): void {
    this.#deadline = 0;
  }
}
