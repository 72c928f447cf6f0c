import { isFields } from "../../fields.ts";
import { directory, LISTINGS } from "./directory.ts";
import { type Member, openMember } from "./member.ts";
import { CODES, type Connect, failure, type Id, isRequest, type Message, type Request, success } from "./protocol.ts";

function union(first: unknown, second: unknown): unknown {
  if (!isFields(first) || !isFields(second)) return first || second;
  return Object.fromEntries(Object.keys({ ...first, ...second }).map((key) => [key, union(first[key], second[key])]));
}

async function greet(members: Member[], request: Request): Promise<Message> {
  const responses = await Promise.all(members.map((member) => member.ask(request)));
  const refused = responses.find(({ error }) => error);
  if (refused) return refused;
  const results = responses.map(({ result }) => result ?? {});
  const instructions = members.flatMap((member, index) => {
    const { capabilities, instructions } = results[index] ?? {};
    if (isFields(capabilities)) member.capabilities = capabilities;
    return instructions ? [`# ${member.name}\n\n${instructions}`] : [];
  });
  return success(request.id, {
    // Versions are dates, and a newer server still understands an older client.
    protocolVersion: results.map(({ protocolVersion }) => protocolVersion).sort()[0],
    capabilities: members.map(({ capabilities }): unknown => capabilities).reduce(union),
    serverInfo: { name: members.map(({ name }) => name).join("+"), version: "1" },
    instructions: instructions.join("\n\n") || undefined,
  });
}

/** Servers number their own requests alike, so towards the client each id also names its server. */
function tagged(name: string, message: Message): Message {
  const tag = (id: unknown) => `${name} ${JSON.stringify(id)}`;
  if (message.id !== undefined) return { ...message, id: tag(message.id) };
  if (message.method !== "notifications/cancelled") return message;
  return { ...message, params: { ...message.params, requestId: tag(message.params?.requestId) } };
}

async function openAll(servers: Map<string, Connect>, speak: (message: Message) => void): Promise<Member[]> {
  const opening = [...servers].map(([name, connect]) => openMember(name, connect, (said) => speak(tagged(name, said))));
  return Promise.all(opening).catch(async (error) => {
    await Promise.allSettled(opening.map(async (member) => (await member).close()));
    throw error;
  });
}

/** Shows several servers as one, so that a single session sees what one returns and another is asked to do. */
export const hub =
  (servers: Map<string, Connect>): Connect =>
  async (listener) => {
    const members = await openAll(servers, listener.message);
    const owners = directory(members);

    async function answer(request: Request): Promise<Message> {
      const { id, method } = request;
      if (method === "initialize") return greet(members, request);
      if (LISTINGS.has(method)) return success(id, await owners.list(method));
      if (method === "ping" || method === "logging/setLevel") {
        await Promise.all(members.map((member) => member.ask(request)));
        return success(id, {});
      }
      const [member, params] = await owners.route(request);
      if (!member) return failure(id, `no server offers what this ${method} names`, CODES.badParams);
      const response = await member.ask({ ...request, params });
      owners.learn(member, response.result);
      return response;
    }

    return {
      async send(message) {
        if (isRequest(message)) return listener.message({ ...(await answer(message)), id: message.id });
        if (message.method !== undefined) return members.forEach((member) => void member.tell(message));
        const [, name, id = ""] = /^(\S+) (.*)$/s.exec(String(message.id)) ?? [];
        members.find((member) => member.name === name)?.tell({ ...message, id: JSON.parse(id) as Id });
      },
      close: async () => void (await Promise.all(members.map((member) => member.close()))),
    };
  };
