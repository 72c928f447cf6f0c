import { callFacts } from "../../runtime/facts/call-facts.ts";
import { History } from "../../runtime/guard/history.ts";

/** A session's history, with the facts that a skill would be given at each point of it. */
export function callSession(tools = {}) {
  const history = new History();
  const harness = { tools };
  const callOf = (name, args) => ({ id: `c${history.entries.length}`, name, args });
  const factsOf = (event) => {
    const scene = { history, harness, ...event };
    return new Proxy(
      {},
      {
        get:
          (_target, name) =>
          (...args) =>
            callFacts[name](scene, { charge() {} }, ...args),
      },
    );
  };
  const hear = (source, text, trusted) =>
    history.apply({ type: "passage", passage: { source, text, trusted, removed: [] }, decisions: [] });
  return {
    history,
    user: (text) => hear("user", text, true),
    result: (text) => hear("result", text, false),
    made(name, args = {}, verdict = "allow") {
      const call = callOf(name, args);
      history.apply({ type: "call", call, outcome: { verdict, decisions: [] } });
      return call.id;
    },
    call: (name, args = {}) => factsOf({ call: callOf(name, args) }),
    answer: (text) => factsOf({ text: { source: "answer", trusted: false, length: text.length, text } }),
  };
}

export const bash = (command) => callSession().call("bash", { command });
