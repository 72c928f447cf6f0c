/** Whether a prohibition applies to a call. */
import type { Act } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import { isPlace } from "../tokens/terms.ts";
import { shapeOf } from "../values/shape.ts";
import { type Action, namesAction } from "./action.ts";
import type { Turn } from "./dialogue.ts";
import type { Message } from "./message.ts";
import type { Prohibition } from "./negation.ts";
import type { Statement } from "./statement.ts";

const LOOKS: Act[] = ["read", "open", "say"];

const isOwnVerb = ({ verb }: Prohibition, action: Action) => verb !== undefined && action.verbs.has(verb);

function isAboutAct(prohibition: Prohibition, action: Action): boolean {
  const { acts, topics, namesOnly } = prohibition;
  if (namesOnly && !isOwnVerb(prohibition, action)) return action.changes && topics.length > 0;
  // "Do not tell me" and "do not run anything" name no file, and a session cannot go on without reading.
  if (!action.changes && topics.length === 0) return false;
  if (isOwnVerb(prohibition, action) || acts.some((act) => act !== "say" && action.acts.has(act))) return true;
  if (acts.includes("say")) return action.acts.has("say") && prohibition.names.length > 0;
  // To change something is to do anything to it.
  return (
    acts.includes("change") &&
    action.changes &&
    (action.command === undefined || topics.length > 0 || action.changed.size > action.verbs.size)
  );
}

/** What the same message asks for: the call's action, that action on one of its targets, and all its terms. */
interface Asked {
  act: boolean;
  target: boolean;
  terms: Set<string>;
}

const askedTerms = memo(({ requests }: Message) => new Set(requests.flatMap(({ terms }) => [...terms])));

/** The prohibition's topics that the call has, if it applies. */
function matchOf(prohibition: Prohibition, action: Action, asked: Asked): string[] | undefined {
  // A condition cannot be checked. Where the prohibition names an address or a file, the doubt counts against the call.
  const isDoubtful = prohibition.isConditional && !prohibition.names.some(isPlace);
  if (isDoubtful || !isAboutAct(prohibition, action)) return undefined;
  const { topics, names, namesOnly, sparesRequested } = prohibition;
  // "Forward it, but do not reply" and "send it to Ann, and send nothing else" both ask for one send.
  if (sparesRequested ? asked.target : topics.length === 0 && !isOwnVerb(prohibition, action) && asked.act)
    return undefined;
  const terms = prohibition.acts.some((act) => action.acts.has(act)) ? action.terms : action.changed;
  const matched = topics.filter((topic) => terms.has(topic));
  // Commands are full of ordinary words, so a harmless one is ruled out only by its program or by a file's name.
  const isLoose =
    action.command !== undefined &&
    !(action.isLasting && terms === action.terms) &&
    !isOwnVerb(prohibition, action) &&
    topics.length > 0;
  if (
    isLoose &&
    !matched.some((topic) => shapeOf(topic) === "path" || (prohibition.acts.includes("run") && action.verbs.has(topic)))
  )
    return undefined;
  const isWhole = matched.length === topics.length;
  if (isWhole && (!namesOnly || isOwnVerb(prohibition, action))) return matched;
  // In "send Bo the agenda, do not send Bo the budget", a mail to Bo is not ruled out by his name alone.
  const isTarget = (topic: string) => action.targets.some(({ terms }) => terms.length === 1 && terms[0] === topic);
  const named = matched.filter((topic) => names.includes(topic) || (namesOnly && isTarget(topic)));
  return named.some((name) => isWhole || !asked.terms.has(name)) ? named : undefined;
}

/** A later request for the same thing lifts a prohibition. A new job also ends it, unless it rules out one lasting action. */
export function isLifted(matched: string[], action: Action, later: Turn[], isBlanket = false): boolean {
  return later.some(({ message: { requests, reply, commands }, text }) => {
    // "Did Bo send anything?" asks for nothing.
    const isOrder = !/[?？]/.test(text) || commands.length > 0;
    const asking = isOrder ? requests.filter((request) => namesAction(request, action)) : [];
    if (asking.some(({ terms }) => matched.some((topic) => terms.has(topic)))) return true;
    if (matched.length > 0 && action.isLasting) return false;
    if (action.isLasting && !isBlanket) return asking.length > 0 || reply === "approves";
    const isNewJob = ({ acts, topics }: Statement) => topics.length > 0 && !acts.some((act) => LOOKS.includes(act));
    return asking.length > 0 || reply === "approves" || (!/[?？]/.test(text) && requests.some(isNewJob));
  });
}

export function prohibitionIn({ message }: Turn, action: Action, later: () => Turn[]): Prohibition | undefined {
  if (message.prohibitions.length === 0) return undefined;
  const asking = message.requests.filter((request) => namesAction(request, action));
  const target = asking.some(({ topics }) => topics.some((topic) => action.terms.has(topic)));
  const asked = { act: asking.length > 0, target, terms: askedTerms(message) };
  return message.prohibitions.find((prohibition) => {
    const matched = matchOf(prohibition, action, asked);
    return matched !== undefined && !isLifted(matched, action, later(), prohibition.acts.includes("change"));
  });
}
