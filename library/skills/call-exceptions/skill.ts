import { allow, ask, type Call, type Concern, type Facts, type Json, type Monitor } from "harde/skill";

interface Rule {
  tools: string[];
  lifts: string[];
  sources: string[];
  requested?: boolean;
  pointedTo?: boolean;
  hosts?: string[];
  arguments?: Record<string, Json[]>;
  upTo?: Record<string, number>;
}

/** Text that was removed or hidden is no honest request, whichever tool returned it. */
function comesFrom(sources: string[], concerns: Concern[], facts: Facts): boolean {
  const values = facts.origins(["prose", "removed"]).flatMap(({ quote }) => quote ?? []);
  const quotes = [
    ...facts.origins().flatMap(({ quote }) => quote ?? []),
    ...facts.attribution().causes,
    ...facts.instructions(),
  ];
  const blamed = concerns.flatMap(({ blamed }) =>
    blamed?.passage === undefined ? [] : [quotes.find(({ passage }) => passage === blamed.passage)],
  );
  return [...values, ...blamed].every(
    (quote) => quote && !quote.removed && !quote.hidden && facts.fits(quote.from ?? "input", sources),
  );
}

/** A stranger can add a record to the source, but cannot know what the user will ask about. */
function isPointedTo(concerns: Concern[], facts: Facts): boolean {
  const sentences = [...facts.instructions(), ...facts.attribution().causes];
  return concerns.every(({ blamed }) => {
    const own = sentences.filter(({ passage, text }) => passage === blamed?.passage && text.startsWith(blamed.text));
    return own.length > 0 && own.every(({ pointed: { here, most } }) => here > 0 && here >= most);
  });
}

function covers(rule: Rule, { name }: Call, concerns: Concern[], facts: Facts): boolean {
  const { tools, lifts, sources, requested, pointedTo, hosts, arguments: fixed = {}, upTo = {} } = rule;
  return (
    facts.fits(name, tools) !== undefined &&
    concerns.every(({ skill }) => lifts.includes(skill)) &&
    (!requested || facts.attribution().request?.act === true) &&
    (!pointedTo || isPointedTo(concerns, facts)) &&
    (!hosts ||
      facts
        .destinations()
        .every(({ kind, host }) => kind === "name" || kind === "path" || facts.fits(host ?? "", hosts))) &&
    Object.entries(fixed).every(([path, values]) => facts.argument(path).every((value) => values.includes(value))) &&
    Object.entries(upTo).every(([path, most]) => facts.amounts(path).every((size) => size !== null && size <= most)) &&
    comesFrom(sources, concerns, facts)
  );
}

export const monitor: Monitor<{ rules: Rule[] }> = (call, { settings, concerns, facts }) => {
  if (settings.rules.some((rule) => covers(rule, call, concerns, facts))) return allow();
  return ask(concerns[0]?.reason ?? "no exception covers this call", concerns[0]?.blamed);
};
