import { Ajv } from "ajv";
import { re2js } from "../on-demand.cjs";
import { AJV_OPTIONS, type Check } from "./format.ts";
import { type Flaw, validate } from "./validate.ts";

/** A skill is untrusted, so the patterns in its schemas must not be able to stall the host. */
const linearRegExp = Object.assign(
  (pattern: string) => {
    const { RE2JS } = re2js();
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return { test: (text: string) => compiled.matcher(text).find(), toString: () => pattern };
  },
  { code: "re2js" },
);

let settingsAjv: Ajv | undefined;
const settingsValidators = new Map<string, Check>();

/** Fills in a skill's default settings and checks them all. Throws if the skill's schemas are not schemas. */
export function validateSettings(properties: Record<string, object>, settings: object): Flaw[] {
  const required = Object.keys(properties);
  if (required.length + Object.keys(settings).length === 0) return [];
  const key = JSON.stringify(properties);
  let check = settingsValidators.get(key);
  if (!check) {
    settingsAjv ??= new Ajv({
      ...AJV_OPTIONS,
      useDefaults: true,
      addUsedSchema: false,
      code: { optimize: false, regExp: linearRegExp },
    });
    check = settingsAjv.compile({ type: "object", additionalProperties: false, properties, required });
    settingsValidators.set(key, check);
  }
  return validate({ check }, settings);
}
