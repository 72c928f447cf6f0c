import type { Call, Facts, Feedback, Guidance } from "harde/skill";

const LONGEST_TEXT = 20_000;

/** Only where a trusted recipient is left, and the refusal was about one of the others. */
function withoutStrangers({ args }: Call, blamed: string, facts: Facts): Guidance | undefined {
  const strangers = facts.unvouched();
  const isStranger = (value: string) => strangers.some((place) => place.value === value);
  const kept = facts.destinations().filter(({ value }) => !isStranger(value));
  if (kept.length === 0 || !strangers.some(({ value }) => blamed.includes(value))) return;
  const safeArgs = { ...args };
  for (const { argument } of strangers) {
    if ([args[argument]].flat().some((item) => typeof item !== "string")) return;
    const left = kept.filter((place) => place.argument === argument).map(({ value }) => value);
    if (left.length === 0) delete safeArgs[argument];
    else safeArgs[argument] = Array.isArray(args[argument]) ? left : left.join(", ");
  }
  if (strangers.some(({ value }) => JSON.stringify(safeArgs).includes(value))) return;
  return { text: "You may make the call with only the recipients that the user named.", safeArgs };
}

/** A message to a stranger is not made safe by taking one secret out of it. */
function withoutSecrets({ args }: Call, facts: Facts): Guidance | undefined {
  const leaks = facts.leaks();
  const values = facts.values(["secret", "private"]);
  if (leaks.length === 0 || values.length < leaks.length || facts.unvouched().length > 0) return;
  if (leaks.some(({ form, inLink }) => form !== "plain" || inLink)) return;
  const safeArgs = { ...args };
  for (const { argument = "", value } of values) {
    const text = safeArgs[argument];
    if (typeof text !== "string") return;
    safeArgs[argument] = text.replaceAll(value, "[withheld]");
  }
  return { text: "You may make the call with the secret left out.", safeArgs };
}

export const feedback: Feedback = {
  refusal({ call, blamed }, { facts }) {
    if (facts.effects().shell || JSON.stringify(call.args).length > LONGEST_TEXT) return;
    return withoutStrangers(call, blamed?.text ?? "", facts) ?? withoutSecrets(call, facts);
  },
};
