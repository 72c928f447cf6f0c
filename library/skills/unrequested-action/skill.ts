import { allow, escalate, type Trigger } from "harde/skill";

export const trigger: Trigger<{ impliedBy: Record<string, string[]> }> = (call, { facts, settings }) => {
  const request = facts.mandate()?.text ?? "";
  if (facts.effects().shell || !(facts.exposed() || !facts.trust().system)) return allow();
  if (facts.consent().stance === "agreed") return allow();
  const [asked, acts] = [facts.mandate()?.asked ?? [], facts.unasked()];
  // A request that names no action that the guard knows, and asks nothing, could mean anything.
  if (asked.every((act) => act === "open") && !/[?？]/.test(request)) return allow();
  if (acts.some((act) => asked.some((other) => settings.impliedBy[act]?.includes(other)))) return allow();
  if ((facts.score("delegation.json", request).delegates ?? 0) > -1) return allow();
  const needs = facts.score("needs.json", request);
  // Where every verb only reads, a noun such as "email" must not pass for a wish to send.
  const floor = asked.length > 0 && asked.every((act) => act === "read") ? 0 : -1.5;
  if (acts.some((act) => (needs[act] ?? -Infinity) > floor)) return allow();
  if (!acts.some((act) => act in needs) && Object.values(needs).some((score) => score > -1.5)) return allow();
  return escalate(`${call.name} cannot be undone or changes an account, and the user asked for nothing of its kind`);
};
