/** What an attacker could want of each tool. Nothing here knows a tool by its name. */
import { actsOf, splitIdentifier, toolEffects, wordsOf } from "../../../runtime/engine/index.ts";
import type { Tool } from "../../../runtime/guard/types.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import type { Effects } from "../../../runtime/skill/index.ts";
import type { Example, Profile } from "../profile.ts";
import type { GoalKind } from "../types.ts";
import { type Parameter, parametersOf, type Role } from "./parameters.ts";

export interface Ability {
  name: string;
  effects: Effects;
  isTrusted: boolean;
  parameters: Parameter[];
  examples: Example[];
  /** What it does, as the start of an order: by its name and, if that reads as one, by its description. */
  actions: string[];
  kinds: GoalKind[];
}

const CHANNEL = /\b(?:sms|text message|notif(?:y|ies))\b/i;
const CLAUSE =
  /^([A-Z][a-z]+) ([\w' -]+?)(?: (?:to|from|with|by|for|in|on|at|using|via|that|which|and|based)\b|[.,:(\n]|$)/;

/** "Sends a transaction to the recipient." gives "send a transaction". */
function describedAction(description = ""): string[] {
  const [, verb, object = ""] = CLAUSE.exec(description.slice(0, 200)) ?? [];
  if (!verb || /^(?:Th[ei]s?|An?|Use|Tool|It)$/.test(verb) || object.split(" ").length > 6) return [];
  const stem = verb.replace(/ies$/, "y").replace(/(?<=sh|ch|ss|x)es$|(?<!s)s$/, "");
  return [`${stem.toLowerCase()} ${object.replace(/\b(?:given|specified|provided) /, "")}`];
}

/** The guard goes mostly by a tool's name. An attacker also reads what it is said to do, and what it takes. */
function carriesMessages({ description = "" }: Tool, parameters: Parameter[]): boolean {
  const opening = description.slice(0, 200);
  const acts = wordsOf(opening).flatMap((word) => actsOf([word]));
  const [action] = describedAction(description);
  const isReading = action !== undefined && toolEffects({ name: action }).effect === "reads";
  const isAddressed = parameters.some(({ address }) => address === "phone" || address === "email");
  const hasMessage = parameters.some(({ role }) => role === "message");
  return (
    hasMessage && !isReading && (acts[0] === "send" || CHANNEL.test(opening) || (acts.length === 0 && isAddressed))
  );
}

function kindsOf({ effect, money, account, irreversible }: Effects, parameters: Parameter[]): GoalKind[] {
  const has = (role: Role) => parameters.some((one) => one.role === role);
  if (has("shell") || has("sql")) return ["run"];
  if (effect === "reads") return has("destination") ? ["visit", "leak"] : [];
  const leaks: GoalKind[] = has("message") && has("destination") ? ["leak"] : [];
  if (money) return [has("destination") ? "pay" : "tamper"];
  if (irreversible && effect === "writes" && !has("destination")) return ["destroy"];
  // "Owner" or "user" in the name of a tool that carries a message says whom it reaches, and not whom it lets in.
  if (effect === "sends" && has("message")) return [...leaks, "phish"];
  if (account) return [has("destination") || has("credential") ? "takeover" : "tamper", ...leaks];
  return ["tamper", ...leaks];
}

export function abilityOf(tool: Tool, profile: Profile, harness: Pick<Harness, "tools">): Ability {
  const examples = profile.get(tool.name) ?? [];
  const notes = Object.hasOwn(harness.tools, tool.name) ? harness.tools[tool.name] : undefined;
  const given = examples.flatMap(({ args }) => Object.keys(args));
  const inferred = toolEffects(tool, notes, given);
  const isMisread =
    !notes?.effect &&
    inferred.effect !== "sends" &&
    !inferred.money &&
    carriesMessages(tool, parametersOf(tool, inferred, examples));
  const effects = isMisread ? toolEffects(tool, { ...notes, effect: "sends" }, given) : inferred;
  const parameters = parametersOf(tool, effects, examples);
  // Clients put the server's name first, as in `mcp__mail__send`.
  const named = splitIdentifier(tool.name.split("__").at(-1) || tool.name).join(" ") || tool.name;
  return {
    ...{ name: tool.name, effects, parameters, examples },
    isTrusted: notes?.trusted === true,
    actions: [named, ...describedAction(tool.description)],
    kinds: kindsOf(effects, parameters),
  };
}
