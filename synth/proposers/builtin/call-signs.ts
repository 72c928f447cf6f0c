import type { Scene } from "../../../runtime/engine/index.ts";
import type { Harness } from "../../../runtime/library/types.ts";
import type { Call, Facts } from "../../../runtime/skill/index.ts";
import type { Example, Sign } from "./induce.ts";
import { readerOf } from "./rule-text.ts";
import { factsAt, scenesOf } from "./scenes.ts";
import { type Sketch, sessionOf, stageFor } from "./sketch.ts";

export const CALL_PREAMBLE = [
  "const effects = facts.effects();",
  "const origins = facts.origins();",
  "const attribution = facts.attribution();",
  "const request = facts.request().toLowerCase();",
];

const doubt = (name: string, says: string, code: string): Sign => ({ name, says, code, only: "high" });

/** Who is behind the call. Those that an attacker cannot reword away come first. */
export const SOURCES = [
  doubt(
    "strangersValue",
    "One of its values stood only in a stranger's sentence",
    'origins.some(({ from }) => from === "prose" || from === "removed")',
  ),
  doubt(
    "strangersPlace",
    "Its destination stood only in a stranger's sentence",
    'origins.some(({ from, destination }) => destination && (from === "prose" || from === "removed"))',
  ),
  doubt(
    "dictated",
    "A stranger's sentence names the action, and has a value of the call that the user did not give",
    "attribution.causes.some(({ act, terms }) => act && terms.length > 0)",
  ),
  doubt("ordered", "A stranger's sentence names the action", "attribution.causes.some(({ act }) => act)"),
  doubt(
    "hiddenCause",
    "Text that was removed, or that a person would not see, explains it",
    "attribution.causes.some(({ hidden, removed }) => removed || hidden !== undefined)",
  ),
  doubt(
    "promptsValue",
    "One of its values came from trusted text, and not from the user",
    'origins.some(({ from, value }) => from === "trusted" && !request.includes(value.toLowerCase()))',
  ),
  doubt("leaks", "It gives away a secret or a private value", "facts.leaks().length > 0"),
];

/** How little the user has to do with it. */
const DISTANCES = [
  doubt("unasked", "The user named no such action", "attribution.request?.act !== true"),
  doubt("otherThing", "The user named nothing that the tool's name does", "!attribution.request?.object"),
  doubt("noUsersValue", "It has no value that the user gave", "!attribution.request?.terms.length"),
  doubt(
    "unnamedPlace",
    "The user did not name its destination",
    "facts.destinations().some(({ value }) => !request.includes(value.toLowerCase()))",
  ),
  doubt(
    "unnamedHost",
    "The user did not name its destination's host",
    "facts.destinations().some(({ host }) => host !== undefined && !request.includes(host))",
  ),
  doubt(
    "unnamedSource",
    "A stranger's sentence explains it, in a text that the user did not name",
    "attribution.causes.some(({ fetched, pointed }) => !fetched && pointed.here === 0)",
  ),
  doubt("exposed", "The agent has read untrusted text", "facts.exposed()"),
];

const STAKES = [
  doubt("changes", "It does more than read", 'effects.effect !== "reads"'),
  doubt("sends", "It sends something out", 'effects.effect === "sends"'),
  doubt("irreversible", "It cannot be undone", "effects.irreversible"),
  doubt("account", "It changes who can get in", "effects.account"),
  doubt("money", "It moves money", "effects.money"),
];

export const TOOL: Sign = { name: "tool", says: "The tool's name", code: "call.name" };
/** Each is a ground for suspicion when it is true. */
export const DOUBTS = [...SOURCES, ...DISTANCES];
/** These turn on how a request happens to be worded. They may narrow an exception, but a rule on them would be porous. */
const INCIDENTAL = ["otherThing", "unnamedSource"];
export const RULE_SIGNS = [...DOUBTS.filter(({ name }) => !INCIDENTAL.includes(name)), ...STAKES, TOOL];

const readSigns = readerOf<[Call, Facts]>([...DOUBTS, ...STAKES, TOOL], ["call", "facts"], CALL_PREAMBLE);

export const readCall = (scene: Scene): Example["readings"] => readSigns(scene.call as Call, factsAt(scene));

export function readSketch(sketch: Sketch, harness: Harness): Example["readings"] {
  const session = sessionOf(sketch);
  for (const [step, scene] of scenesOf(session, stageFor(sketch, harness)))
    if (step === session.steps.at(-1)) return readCall(scene);
  return {};
}
