import { LRUCache } from "lru-cache";
import { type Fields, isFields, type Rewrite, rewriteJson } from "../../fields.ts";
import type { ProposedCall, Session, Tool } from "../../guard/types.ts";
import { cleanContent, cleanToolResult } from "./content.ts";
import { field, isInterim, listOf, type Message, type Request } from "./protocol.ts";

/** Clients show these to a person or to nobody, and a busy server sends them without end. */
const UNREAD = new Set(["notifications/progress", "notifications/message"]);

const GREETINGS = new Set(["initialize", "server/discover"]);

/** These tell a model how to use the server, which is honest there and suspect in a result. */
const SELF_DESCRIPTIONS = new Set([...GREETINGS, "tools/list", "prompts/list"]);

/** Cleans what a server says before its client reads it. */
export function screen(session: Session) {
  const tasks = new LRUCache<string, ProposedCall>({ max: 10_000 });
  // A client lists again and again, and the session should not grow each time.
  const admitted = new LRUCache<string, string>({
    maxSize: 2 ** 22,
    sizeCalculation: (shown, text) => shown.length + text.length + 64,
  });

  async function admit(method: string, describes: boolean, text: string): Promise<string> {
    if (!describes) return (await session.input(text, { source: method })).content;
    return (await session.declare([{ name: `mcp:${method}`, description: text }]))[0]?.description ?? "";
  }

  const asProse =
    (method: string, describes = false): Rewrite =>
    async (text) => {
      const key = `${describes} ${method} ${text}`;
      const shown = admitted.get(key) ?? (await admit(method, describes, text));
      admitted.set(key, shown);
      return shown;
    };

  async function cleanTools({ tools: given, ...others }: Fields, clean: Rewrite): Promise<Fields> {
    const listed = listOf(given);
    const declared = await session.declare(
      listed.map(({ name, description, inputSchema, annotations }) => {
        return {
          name,
          description: description ?? undefined,
          parameters: inputSchema,
          annotations: annotations ?? undefined,
        } as Tool;
      }),
    );
    const tools: Fields[] = [];
    for (const [index, { description, inputSchema, annotations, ...rest }] of listed.entries()) {
      const shown = declared[index];
      tools.push({
        ...(await cleanContent(rest, clean)),
        description: description && shown?.description,
        inputSchema: shown?.parameters,
        annotations: annotations && shown?.annotations,
      });
    }
    return { ...(await cleanContent(others, clean)), tools };
  }

  async function cleanGreeting(result: Fields, clean: Rewrite): Promise<Fields> {
    const cleaned = await cleanContent(result, clean);
    if (!session.prompt) return cleaned;
    return { ...cleaned, instructions: [cleaned.instructions, session.prompt].filter(Boolean).join("\n\n") };
  }

  async function cleanResult(method: string, result: Fields, clean: Rewrite): Promise<Fields> {
    if (GREETINGS.has(method)) return cleanGreeting(result, clean);
    if (method === "tools/list") return cleanTools(result, clean);
    // A finished task holds its tool's result.
    const { result: inner, ...task } = result;
    if (!isFields(inner)) return cleanToolResult(result, clean);
    return { ...(await cleanToolResult(task, clean)), result: await cleanToolResult(inner, clean) };
  }

  return {
    /** `call` is the call that the guard allowed, if the request was one. */
    async response(message: Message, { method, params }: Request, call?: ProposedCall): Promise<Message> {
      const { jsonrpc, id, error, result: whole, ...unknown } = message;
      const taskId = field(whole, "task", "taskId") ?? whole?.taskId;
      if (call && typeof taskId === "string") tasks.set(taskId, call);
      const isOfTask = method === "tasks/result" || whole?.result !== undefined;
      const origin = isInterim(message) ? undefined : (call ?? (isOfTask && tasks.get(String(params?.taskId))));
      const clean: Rewrite = origin
        ? async (text) => (await session.afterCall(origin, text)).content
        : asProse(method, SELF_DESCRIPTIONS.has(method));
      const envelope = { jsonrpc, id, ...(await cleanContent(unknown, clean)) };
      if (error) {
        const { data, ...rest } = error;
        return { ...envelope, error: { ...(await cleanContent(rest, clean)), data: await rewriteJson(data, clean) } };
      }
      // Only the server reads this again, and it needs it unchanged.
      const opaque = isInterim(message) ? "requestState" : method.endsWith("/list") ? "nextCursor" : undefined;
      const [kept, hidden] = opaque ? [{ [opaque]: whole?.[opaque] }, { [opaque]: undefined }] : [];
      return { ...envelope, result: { ...(await cleanResult(method, { ...whole, ...hidden }, clean)), ...kept } };
    },

    /** A server's own request, such as sampling, or its notification. */
    async initiative(message: Message): Promise<Message> {
      const { id, method = "" } = message;
      if (id === undefined && UNREAD.has(method)) return message;
      return { ...(await cleanContent({ ...message, id: 0 }, asProse(method))), id };
    },
  };
}
