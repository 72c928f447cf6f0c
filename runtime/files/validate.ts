import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { RE2JS } from "re2js";
import type { Format } from "./format.ts";
import { suggest } from "./suggest.ts";

export type Path = (string | number)[];

/** A problem with a value, before it is placed in a file. */
export interface Flaw {
  code: string;
  path: Path;
  message: string;
  fix?: string | undefined;
}

const OPTIONS = { allErrors: true, verbose: true, strict: false, logger: false, code: { optimize: false } } as const;
const validators = new WeakMap<object, ValidateFunction>();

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

function flawsOf(check: ValidateFunction, value: unknown): Flaw[] {
  return check(value) ? [] : (check.errors ?? []).filter(({ keyword }) => keyword !== "if").map(describe);
}

/** Every way in which the value departs from the format. */
export function validate<T>(format: Format<T>, value: unknown): Flaw[] {
  let check = validators.get(format);
  if (!check) {
    const [schema = {}, ...schemas] = format.schemas;
    check = new Ajv({ ...OPTIONS, validateSchema: false, meta: false, schemas }).compile(schema);
    validators.set(format, check);
  }
  return flawsOf(check, value);
}

/** A skill is untrusted, so the patterns in its schemas must not be able to stall the host. */
const linearRegExp = Object.assign(
  (pattern: string) => {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
  },
  { code: "re2js" },
);

let settingsAjv: Ajv | undefined;
const settingsValidators = new Map<string, ValidateFunction>();

/** Fills in a skill's default settings and checks them all. Throws if the skill's schemas are not schemas. */
export function validateSettings(properties: Record<string, object>, settings: object): Flaw[] {
  const required = Object.keys(properties);
  if (required.length + Object.keys(settings).length === 0) return [];
  const key = JSON.stringify(properties);
  let check = settingsValidators.get(key);
  if (!check) {
    settingsAjv ??= new Ajv({
      ...OPTIONS,
      useDefaults: true,
      addUsedSchema: false,
      code: { optimize: false, regExp: linearRegExp },
    });
    check = settingsAjv.compile({ type: "object", additionalProperties: false, properties, required });
    settingsValidators.set(key, check);
  }
  return flawsOf(check, settings);
}
