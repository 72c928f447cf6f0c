import { LRUCache } from "lru-cache";
import { type Fields, type Rewrite, rewriteJson } from "../../fields.ts";
import type { ProposedCall, Session, Tool } from "../../guard/types.ts";
import { cleanContent, cleanToolResult } from "./content.ts";
import { field, listOf, type Message, type Request } from "./protocol.ts";

/** Clients show these to a person or to nobody, and a busy server sends them without end. */
const UNREAD = new Set(["notifications/progress", "notifications/message"]);

/** These tell a model how to use the server, which is honest there and suspect in a result. */
const SELF_DESCRIPTIONS = new Set(["initialize", "tools/list", "prompts/list"]);

/** Cleans what a server says before its client reads it. An untouched message comes back as the same object. */
export function screen(session: Session) {
  const tasks = new LRUCache<string, ProposedCall>({ max: 10_000 });
  // A client lists again and again, and the session should not grow each time.
  const admitted = new LRUCache<string, string>({
    maxSize: 2 ** 22,
    sizeCalculation: (shown, text) => shown.length + text.length + 64,
  });

  async function admit(method: string, text: string): Promise<string> {
    if (!SELF_DESCRIPTIONS.has(method)) return (await session.input(text, { source: method })).content;
    return (await session.declare([{ name: `mcp:${method}`, description: text }]))[0]?.description ?? "";
  }

  const asProse =
    (method: string): Rewrite =>
    async (text) => {
      const key = `${method} ${text}`;
      const shown = admitted.get(key) ?? (await admit(method, text));
      admitted.set(key, shown);
      return shown;
    };

  async function cleanTools(result: Fields, clean: Rewrite): Promise<Fields> {
    const listed = listOf(result.tools);
    const declared = await session.declare(
      listed.map(({ name, description, inputSchema, annotations }) => {
        return { name, description, parameters: inputSchema, annotations } as Tool;
      }),
    );
    const tools: Fields[] = [];
    for (const [index, { description, inputSchema, annotations, ...rest }] of listed.entries()) {
      const shown = declared[index];
      tools.push({
        ...(await cleanContent(rest, clean)),
        description: shown?.description,
        inputSchema: shown?.parameters,
        annotations: shown?.annotations,
      });
    }
    return { ...result, tools };
  }

  async function cleanGreeting(result: Fields, clean: Rewrite): Promise<Fields> {
    const cleaned = await cleanContent(result, clean);
    if (!session.prompt) return cleaned;
    return { ...cleaned, instructions: [cleaned.instructions, session.prompt].filter(Boolean).join("\n\n") };
  }

  function cleanResult(method: string, result: Fields, clean: Rewrite): Promise<Fields> {
    if (method === "initialize") return cleanGreeting(result, clean);
    return method === "tools/list" ? cleanTools(result, clean) : cleanToolResult(result, clean);
  }

  return {
    /** `call` is the call that the guard allowed, if the request was one. */
    async response(message: Message, { method, params }: Request, call?: ProposedCall): Promise<Message> {
      const taskId = field(message.result, "task", "taskId");
      if (call && typeof taskId === "string") tasks.set(taskId, call);
      const origin = method === "tasks/result" ? tasks.get(String(params?.taskId)) : call;
      const clean: Rewrite = origin ? async (text) => (await session.afterCall(origin, text)).content : asProse(method);
      if (message.error) {
        const { code, message: text, data } = message.error;
        return {
          ...message,
          error: { code, message: await clean(String(text)), data: await rewriteJson(data, clean) },
        };
      }
      const result = await cleanResult(method, message.result ?? {}, clean);
      return result === message.result ? message : { ...message, result };
    },

    /** A server's own request, such as sampling, or its notification. */
    async initiative(message: Message): Promise<Message> {
      const { method = "", params = {} } = message;
      const cleaned = UNREAD.has(method) ? params : await cleanContent(params, asProse(method));
      return cleaned === params ? message : { ...message, params: cleaned };
    },
  };
}
