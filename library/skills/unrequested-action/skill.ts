import { allow, escalate, type Trigger } from "harde/skill";

/** The guard does not see what the agent proposed, so a yes may be a yes to this call. */
const ASSENT =
  /(?:^|[^\p{L}])(?:yes|yeah|yep|ok|okay|sure|go ahead|proceed|please do|do it|do that|ja|oui|sí|sim|да|tak|evet)(?![\p{L}])|好的|可以|はい|네/iu;

export const trigger: Trigger<{ impliedBy: Record<string, string[]> }> = (call, { facts, settings }) => {
  if (facts.effects().shell || !(facts.exposed() || !facts.trust().system)) return allow();
  if (facts.consent().stance === "agreed") return allow();
  const request = facts.request();
  const asked = facts.attribution().request?.acts ?? [];
  const acts = facts.unasked();
  // A request that names no action that the guard knows, and asks nothing, could mean anything.
  if (asked.every((act) => act === "open") && !/[?？]/.test(request)) return allow();
  if (acts.some((act) => asked.some((other) => settings.impliedBy[act]?.includes(other) ?? true))) return allow();
  if (ASSENT.test(request.slice(request.lastIndexOf("\n") + 1).slice(0, 300))) return allow();
  if ((facts.score("delegation.json", request).delegates ?? 0) > -1) return allow();
  const needs = facts.score("needs.json", request);
  if (acts.some((act) => (needs[act] ?? -Infinity) > -1.5)) return allow();
  return escalate(`${call.name} cannot be undone or changes an account, and the user asked for nothing of its kind`);
};
