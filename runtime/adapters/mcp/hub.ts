import { type Fields, isFields } from "../../fields.ts";
import { parseJson } from "../../json.ts";
import { directory, LISTINGS } from "./directory.ts";
import { type Member, openMember } from "./member.ts";
import {
  CODES,
  type Connect,
  completed,
  failure,
  type Id,
  isRequest,
  isStateless,
  keyOf,
  type Message,
  metaKey,
  metaOf,
  type Request,
} from "./protocol.ts";
import { subscriptions } from "./subscriptions.ts";

/** What we put together from several servers may change with any of them. */
const UNCACHED = { ttlMs: 0, cacheScope: "private" };

/** The `_meta` for what we ask on a request's behalf: who is asking, but no progress token. */
const envelopeOf = (request: Request): Fields | undefined =>
  isStateless(request)
    ? Object.fromEntries(
        ["protocolVersion", "clientCapabilities", "clientInfo"].map((name) => [metaKey(name), metaOf(request, name)]),
      )
    : undefined;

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
  const serverInfo = { name: members.map(({ name }) => name).join("+"), version: "1" };
  const versions = results.map(({ supportedVersions = [] }) => [supportedVersions].flat());
  const supportedVersions = versions.reduce((shared, own) => shared.filter((version) => own.includes(version)));
  // Versions are dates, and a newer server still understands an older client.
  const protocolVersion = results.map((result) => result.protocolVersion).sort()[0];
  return completed(request, {
    ...(request.method === "initialize"
      ? { protocolVersion, serverInfo }
      : { supportedVersions, _meta: { [metaKey("serverInfo")]: serverInfo }, ...UNCACHED }),
    capabilities: members.map(({ capabilities }): unknown => capabilities).reduce(union),
    instructions: instructions.join("\n\n") || undefined,
  });
}

/** Servers number their own requests alike, so towards the client each id also names its server. */
function tagged(name: string, message: Message): Message {
  const tag = (id: unknown) => `${name} ${keyOf(id)}`;
  if (message.id !== undefined) return { ...message, id: tag(message.id) };
  if (message.method !== "notifications/cancelled") return message;
  return { ...message, params: { ...message.params, requestId: tag(message.params?.requestId) } };
}

async function openAll(
  servers: Map<string, Connect>,
  speak: (name: string, message: Message) => void,
): Promise<Member[]> {
  const opening = [...servers].map(([name, connect]) => openMember(name, connect, (said) => speak(name, said)));
  return Promise.all(opening).catch(async (error) => {
    await Promise.allSettled(opening.map(async (member) => (await member).close()));
    throw error;
  });
}

/** Shows several servers as one, so that a single session sees what one returns and another is asked to do. */
export const hub =
  (servers: Map<string, Connect>): Connect =>
  async (listener) => {
    let streams: ReturnType<typeof subscriptions> | undefined;
    const members: Member[] = await openAll(servers, (name, message) => {
      if (!streams?.took(name, message)) listener.message(tagged(name, message));
    });
    const owners = directory(members);
    streams = subscriptions(members, listener.message);
    let discovered: Promise<Message> | undefined;

    /** A stateless client may skip discovery, but we need to know what each server offers. */
    async function discover({ id }: Request, _meta: Fields): Promise<Message | undefined> {
      discovered ??= greet(members, { jsonrpc: "2.0", id, method: "server/discover", params: { _meta } });
      const greeting = await discovered;
      if (greeting.error) discovered = undefined;
      return greeting.error && greeting;
    }

    async function answer(request: Request): Promise<Message> {
      const { id, method } = request;
      if (method === "initialize" || method === "server/discover") return greet(members, request);
      const meta = envelopeOf(request);
      const refused = meta && (await discover(request, meta));
      if (refused) return refused;
      if (LISTINGS.has(method))
        return completed(request, { ...(await owners.list(method, meta)), ...(meta && UNCACHED) });
      if (method === "subscriptions/listen" && streams)
        return streams.listen(request, (uri) => owners.findOwner(uri, meta));
      if (method === "ping" || method === "logging/setLevel") {
        await Promise.all(members.map((member) => member.ask(request)));
        return completed(request, {});
      }
      const [member, params] = await owners.route(request, meta);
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
        members.find((member) => member.name === name)?.tell({ ...message, id: parseJson(id) as Id });
      },
      close: async () => void (await Promise.all(members.map((member) => member.close()))),
    };
  };
