import { randomUUID } from "node:crypto";
import { beforeCall, recallCall, resolveCall } from "./calls.ts";
import type { Journal } from "./journal.ts";
import { checkId } from "./limits.ts";
import { declareTools, introduce, promptOf } from "./opening.ts";
import { admitText, spoken } from "./texts.ts";
import type { Session, SessionOptions, Tool } from "./types.ts";

const STATE = Symbol("state");
type Stateful = { [STATE]: { journal: Journal; tools: Map<string, Tool> } };

const getter = (read: (state: Stateful[typeof STATE]) => unknown) => ({
  enumerable: true,
  configurable: true,
  get(this: Stateful) {
    return read(this[STATE]);
  },
});

/** All sessions share these. V8 puts an object's own getters in its old heap, from where they keep a closed session alive. */
const GETTERS = {
  tools: getter(({ tools }) => [...tools.values()]),
  characters: getter(({ journal }) => journal.history.characters),
  packs: getter(({ journal }) => journal.plan.library.packs),
};

/** One agent's view of a journal. `agent` is a subagent's path from the main one. */
export async function openSession(journal: Journal, options: SessionOptions, agent?: string): Promise<Session> {
  const tools = new Map<string, Tool>();
  const declare = async (given: Tool[]) => {
    const shown = await declareTools(journal, agent, given);
    for (const tool of shown) tools.set(tool.name, tool);
    return shown;
  };
  const prompt = await journal.inTurn(async () => {
    await introduce(journal, agent, options);
    await declare(options.tools ?? structuredClone([...(journal.history.toolsByAgent.get(agent)?.values() ?? [])]));
    return promptOf(journal);
  });
  const review = (text: string) => admitText(journal, agent, { source: "answer", text });

  const session: Omit<Session, keyof typeof GETTERS> = {
    id: agent === undefined ? journal.id : `${journal.id}/${agent}`,
    prompt,
    declare: (given) => journal.inTurn(() => declare(given)),
    system: (system) => journal.inTurn(() => introduce(journal, agent, { system })),
    user: (text) => journal.inTurn(async () => journal.record([spoken(journal, agent, "user", text)])),
    input: (text, given) => admitText(journal, agent, { source: "input", from: given?.source ?? "input", text }),
    beforeCall: (call) => beforeCall(journal, agent, call),
    recall: (call) => recallCall(journal, agent, call),
    resolve: (id, approved) => resolveCall(journal, agent, id, approved),
    afterCall: (call, text) => admitText(journal, agent, { source: "result", from: call?.name, call, text }),
    answer: async (text) => (await review(text)).content,
    review,
    useModel: (model) => journal.useModel(model),
    async child({ id = randomUUID(), system, tools } = {}) {
      checkId(id, "a subagent");
      const step = encodeURIComponent(id);
      return openSession(journal, { system, tools }, agent === undefined ? step : `${agent}/${step}`);
    },
    save: () => journal.inTurn(async () => ({ format: 1, id: journal.id, entries: [...journal.history.entries] })),
    close: () => journal.close(),
  };
  // It is not enumerable, so printing a session shows nothing of what it has read.
  Object.defineProperty(session, STATE, { value: { journal, tools }, configurable: true });
  return Object.defineProperties(session, GETTERS) as Session;
}
