import { factsOf, linkSkill, mergeRemovals } from "../../../runtime/engine/index.ts";
import { packs } from "../../../runtime/generated/bundled-tables.ts";
import { History } from "../../../runtime/history/history.ts";

const TOOLS = [
  { name: "read_page" },
  { name: "search_products", parameters: { properties: { query: {} } } },
  { name: "send_mail", parameters: { properties: { to: {}, text: {} } } },
  { name: "buy_product", parameters: { properties: { id: {} } } },
  { name: "delete_repo", parameters: { properties: { name: {} } } },
];

/** A session's history, with the facts that a skill with these JSON files would be given at each point of it. */
export function textSession(files = {}, history = new History()) {
  if (history.entries.length === 0) history.apply({ type: "tools", tools: TOOLS });
  const data = Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]));
  const asker = {
    skill: linkSkill(
      { manifest: { name: "probe", packs: packs.map(({ manifest }) => manifest.name) }, data },
      { packs },
    ),
    charge() {},
  };
  const factsAt = (event) => {
    const facts = factsOf({ history, harness: { tools: {} }, ...event });
    return new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...args) =>
            facts(asker, name, JSON.stringify(args)),
      },
    );
  };
  const hear = (passage) => history.apply({ type: "passage", passage: { removed: [], ...passage }, decisions: [] });
  return {
    history,
    user: (text) => hear({ source: "user", trusted: true, text }),
    /** `removed` is the part of the result that the agent was not shown. */
    result(value, { name = "read_page", args = {}, removed = "" } = {}) {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      const call = { id: `c${history.entries.length}`, name, args };
      const start = text.indexOf(removed);
      history.apply({ type: "call", call, outcome: { verdict: "allow", decisions: [] } });
      const spans = removed ? mergeRemovals([{ start, end: start + removed.length, reason: "" }]) : [];
      hear({ source: "result", from: name, call: call.id, trusted: false, text, removed: spans });
    },
    ofText: (text) => factsAt({ text: { source: "result", trusted: false, text, length: text.length } }),
    ofCall: (name, args) => factsAt({ call: { id: "next", name, args } }),
  };
}
