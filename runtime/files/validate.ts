import type { ErrorObject } from "ajv";
import type { Check } from "./format.ts";
import { suggest } from "./suggest.ts";

export type Path = (string | number)[];

/** A problem with a value, before it is placed in a file. */
export interface Flaw {
  code: string;
  path: Path;
  message: string;
  fix?: string | undefined;
}

function describe({ keyword, params, instancePath, parentSchema, data, message }: ErrorObject): Flaw {
  const path = instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const subject = path.length ? path.join(".") : "the top level";
  const flaw = (code: string, text: string, fix?: string): Flaw => ({ code, path, message: text, fix });
  if (keyword === "additionalProperties") {
    const key = params.additionalProperty;
    const fix = suggest(key, Object.keys(parentSchema?.properties ?? {}));
    return { ...flaw("unknown-key", `unknown key "${key}"`, fix), path: [...path, key] };
  }
  if (keyword === "required") return flaw("missing-key", `${subject} needs "${params.missingProperty}"`);
  if (keyword === "enum") {
    return flaw(
      "bad-value",
      `${subject} cannot be ${JSON.stringify(data)}`,
      suggest(String(data), params.allowedValues.map(String)),
    );
  }
  if (keyword === "const" && subject === "format") {
    return flaw(
      "unknown-format",
      `format ${JSON.stringify(data)} is not one that this version reads`,
      typeof data === "number" ? "Upgrade harde." : `Write the number ${params.allowedValue}, without quotes.`,
    );
  }
  if (keyword === "minProperties" && path.length === 0) return flaw("missing-key", "this file is empty");
  if ((keyword === "pattern" || keyword === "type") && parentSchema?.pattern && parentSchema.description) {
    return flaw("bad-value", `${subject} must be ${parentSchema.description}`);
  }
  const quotable = keyword === "type" && params.type === "string" && typeof data !== "object";
  return flaw("bad-value", `${subject} ${message}`, quotable ? "Put it in quotes." : undefined);
}

/** Every way in which the value departs from the format. */
export function validate({ check }: { check: Check }, value: unknown): Flaw[] {
  return check(value) ? [] : (check.errors ?? []).filter(({ keyword }) => keyword !== "if").map(describe);
}
