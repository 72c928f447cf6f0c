import { callFacts } from "../../runtime/engine/facts/call-facts.ts";
import type { Asker, Scene } from "../../runtime/engine/session/scene.ts";
import { History } from "../../runtime/history/history.ts";
import type { Call, CallFacts, Source } from "../../runtime/skill/index.ts";

const asker = { charge(_characters) {} } as Asker;

/** A session's history, with the facts that a skill would be given at each point of it. */
export function callSession(tools = {}) {
  const history = new History();
  const harness = { tools } as Scene["harness"];
  const callOf = (name: string, args: Call["args"]) => ({ id: `c${history.entries.length}`, name, args });
  const factsOf = (event: Partial<Scene>): CallFacts => {
    const scene = { history, harness, ...event };
    const bound = Object.entries(callFacts).map(([name, fact]) => [
      name,
      (...args: unknown[]) => Reflect.apply(fact, undefined, [scene, asker, ...args]),
    ]);
    return Object.fromEntries(bound);
  };
  const hear = (source: Source, text: string, trusted: boolean) =>
    history.apply({ type: "passage", passage: { source, text, trusted, removed: [] }, decisions: [] });
  return {
    history,
    user: (text: string) => hear("user", text, true),
    result: (text: string) => hear("result", text, false),
    made(name: string, args = {}, verdict: "allow" | "ask" | "block" = "allow") {
      const call = callOf(name, args);
      history.apply({ type: "call", call, outcome: { verdict, decisions: [] } });
      return call.id;
    },
    call: (name: string, args = {}) => factsOf({ call: callOf(name, args) }),
    answer: (text: string) => factsOf({ text: { source: "answer", trusted: false, length: text.length, text } }),
  };
}

export const bash = (command: string) => callSession().call("bash", { command });
