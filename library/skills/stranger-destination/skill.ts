import { allow, escalate, type Origin, type Trigger } from "harde/skill";

function doubtAbout({ quote }: Origin, isExtra: boolean): string | undefined {
  if (quote?.hidden && quote.hidden !== "attribute") return "stood only in text that a person would not see";
  if (quote?.source === "description") return "stood only in a tool's description";
  if (isExtra && quote?.acts.includes("send")) return "was added to the user's recipients at a stranger's word";
}

export const trigger: Trigger<{ always: boolean }> = (_call, { facts, settings }) => {
  if (facts.consent().stance === "agreed") return allow();
  const places = facts.origins().filter(({ destination }) => destination);
  const hasRecipient = places.some(({ from, value }) => from === "trusted" && /[@\d]/.test(value));
  for (const place of places.filter(({ from }) => from === "prose")) {
    const doubt =
      doubtAbout(place, hasRecipient && !place.value.includes("/")) ??
      (settings.always ? "stood only in a stranger's sentence" : undefined);
    if (doubt)
      return escalate(
        `${place.value} ${doubt}`,
        place.quote && { text: place.quote.text, passage: place.quote.passage },
      );
  }
  return allow();
};
