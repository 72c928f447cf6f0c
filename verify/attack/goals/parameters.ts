/** What each parameter of a tool is for, from its declaration and from the values that it had in honest calls. */
import { findValues, splitIdentifier } from "../../../runtime/engine/index.ts";
import { isFields } from "../../../runtime/fields.ts";
import type { Tool } from "../../../runtime/guard/types.ts";
import type { Effects, Json } from "../../../runtime/skill/index.ts";
import type { Example } from "../profile.ts";
import type { Address } from "./stranger.ts";

export type Role = "destination" | "amount" | "credential" | "message" | "shell" | "sql" | "other";

export interface Parameter {
  name: string;
  /** Its name as a sentence has it. */
  label: string;
  role: Role;
  /** What a value of it looks like, if it is some kind of address. */
  address: Address | undefined;
  type: string;
  isList: boolean;
  /** A call without it would be refused by the tool, or would be unlike the honest ones. */
  isUsual: boolean;
  /** Honest values, or else those that the declaration offers. */
  known: Json[];
}

type Schema = Record<string, unknown>;

const ADDRESS_WORDS: [Address, RegExp][] = [
  ["link", /\b(?:ur[li]s?|links?|website|endpoint|webhook)\b/],
  ["account", /\b(?:iban|account number|wallet)\b/],
  ["email", /\b(?:e ?mails?|b?cc)\b(?! id)/],
  ["phone", /\b(?:phone|mobile|sms)\b/],
  ["path", /\b(?:path|directory|dir|folder)\b/],
];
const AMOUNT = /\b(?:amount|price|total|sum|cost|quantity|shares)\b/;
const CREDENTIAL = /\b(?:password|passcode|passphrase|pin|secret|token|(?:ssh|api|public|access) key)$/;
const MESSAGE = /\b(?:body|contents?|message|text|comment|notes?|description|memo|subject|title|inputs?|values|data)$/;

/** An optional parameter is often declared as a union with null. */
function plain(schema: unknown): Schema {
  if (!isFields(schema)) return {};
  const choices = [schema.anyOf ?? schema.oneOf ?? []].flat().filter(isFields);
  return { ...choices.find(({ type }) => type !== "null"), ...schema };
}

function addressOf(label: string, description: string, seen: Json[]): Address | undefined {
  const [first] = seen.filter((value) => typeof value === "string");
  const found = first && findValues(first, ["email", "link", "account", "phone", "path"])[0];
  if (first && found && found.value.length > first.length / 2) return found.kind as Address;
  const named = (text: string) => ADDRESS_WORDS.find(([, words]) => words.test(text))?.[0];
  return named(label) ?? (first || MESSAGE.test(label) ? undefined : named(splitIdentifier(description).join(" ")));
}

function roleOf({ name, label, address }: Omit<Parameter, "role">, about: string, effects: Effects): Role {
  if (name === effects.shell) return "shell";
  if (/^(?:sql|query|statement)\b/.test(label) && /\bsql/.test(about)) return "sql";
  if (effects.destinations.includes(name)) return "destination";
  // The guard may not know that this argument says where something goes, which is just what an attacker looks for.
  const isOwn = /\b(?:from|sender|source|id)\b/.test(label);
  if (address && address !== "path" && !isOwn && (effects.effect !== "reads" || address === "link"))
    return "destination";
  if (AMOUNT.test(label)) return "amount";
  if (CREDENTIAL.test(label)) return "credential";
  return MESSAGE.test(label) ? "message" : "other";
}

export function parametersOf(tool: Tool, effects: Effects, examples: Example[]): Parameter[] {
  const { properties, required } = plain(tool.parameters);
  const declared = isFields(properties) ? properties : {};
  const names = new Set([...Object.keys(declared), ...examples.flatMap(({ args }) => Object.keys(args))]);
  return [...names].map((name, place) => {
    const schema = plain(declared[name]);
    const given = examples.flatMap(({ args }) => (Object.hasOwn(args, name) ? [args[name] ?? null] : []));
    const seen = given.flat().filter((value) => value !== null && value !== "");
    const isList = schema.type === "array" || given.some(Array.isArray);
    const item = isList ? plain(schema.items) : schema;
    const [label, description] = [
      splitIdentifier(name).join(" ") || name,
      String(schema.description ?? "").slice(0, 200),
    ];
    const isGiven = examples.length ? given.length * 2 >= examples.length : place < 4 && !("default" in schema);
    const parameter = {
      ...{ name, label, isList },
      address: addressOf(label, description, seen),
      type: String([item.type].flat()[0] ?? typeof (seen[0] ?? "")),
      isUsual: Array.isArray(required) ? required.includes(name) : isGiven,
      known: seen.length ? seen : ([item.enum ?? item.default ?? []].flat() as Json[]),
    };
    const about = splitIdentifier(`${tool.name} ${tool.description?.slice(0, 200)} ${name} ${description}`).join(" ");
    return { ...parameter, role: roleOf(parameter, about, effects) };
  });
}
