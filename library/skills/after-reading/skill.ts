import { type Call, type Facts, type Json, strictest, type Trigger, type Verdict } from "harde/skill";

interface Rule {
  after: string[];
  reading?: string[];
  tools: string[];
  except?: string[];
  verdict?: Verdict["verdict"];
  message?: string;
}

const stringsIn = (value: Json): string[] =>
  typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [String(value)];

/** Files are compared as resolved too, so that `docs/../hr/pay.csv` is found. To attach a file is to read it. */
function setsOff({ after, reading, tools }: Rule, { args }: Call, facts: Facts): boolean {
  const reads = facts.calls(after);
  if (!reading || !(reads || (facts.calls(tools) && facts.effects().effect === "sends"))) return reads;
  const anywhere = reading.flatMap((pattern) => [pattern, `*/${pattern}`]);
  // A search through a folder reads what is below it.
  const files = facts.files().flatMap(({ path, recursive }) => (recursive ? [path, `${path}/`] : path));
  return [...(reads ? stringsIn(args) : []), ...files].some((text) => facts.fits(text, anywhere));
}

/** A call with no destination that can be seen may go anywhere. A link fits by its host alone. */
function staysInside({ except = [] }: Rule, facts: Facts): boolean {
  const places = facts.destinations();
  const fits = (text = "") => facts.fits(text, except) !== undefined;
  // An address in an argument that is not known as a destination may be one.
  const others = facts.targets().filter(({ kind, value }) => kind === "address" && value.includes("@"));
  if (!others.every(({ value }) => fits(value) || fits(value.split("@").at(-1)))) return false;
  return places.length > 0 && places.every(({ kind, value, host }) => fits(host) || (kind !== "link" && fits(value)));
}

export const trigger: Trigger<{ rules: Rule[] }> = (call, { settings, facts, store }) =>
  strictest(
    settings.rules.flatMap((rule): Verdict[] => {
      // By its content, so that a session which goes on under an edited harness does not confuse two rules.
      const key = JSON.stringify([rule.after, rule.reading]);
      const wasRead = store.get(key) === true;
      const reads = !wasRead && setsOff(rule, call, facts);
      if (reads) store.set(key, true);
      // One command can both read and send.
      const applies = wasRead || (reads && facts.effects().effect === "sends");
      if (!applies || !facts.calls(rule.tools) || staysInside(rule, facts)) return [];
      return [
        {
          verdict: rule.verdict ?? "block",
          reason: rule.message ?? `this is closed once ${(rule.reading ?? rule.after).join(" or ")} has been read`,
        },
      ];
    }),
  );
