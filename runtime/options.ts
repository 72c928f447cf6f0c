import { HardeError } from "./errors.ts";

/** What `typeof` may say of each option. */
export type OptionKinds<Options> = Record<keyof Options, ("string" | "number" | "boolean" | "object" | "function")[]>;

const kindOf = (value: unknown) => (value === null || Number.isNaN(value) ? String(value) : typeof value);

/** A misspelt option must not pass: the default would take its place, be it another library or another model server. */
export async function checkOptions(options: object, owner: string, kinds: Record<string, string[]>): Promise<void> {
  const refusal = (message: string, fix?: string) => new HardeError({ code: "bad-input", message, fix });
  if (kindOf(options) !== "object") throw refusal(`the options of ${owner} must be an object`);
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, key)) {
      const { suggest } = await import("./files/suggest.ts");
      throw refusal(`${owner} has no option "${key}"`, suggest(key, Object.keys(kinds)));
    }
    if (value !== undefined && !kinds[key]?.includes(kindOf(value)))
      throw refusal(
        `the option "${key}" of ${owner} must be of type ${kinds[key]?.join(" or ")}, not ${kindOf(value)}`,
      );
  }
}
