import { LRUCache } from "lru-cache";
import type { Fields } from "../../fields.ts";
import type { Member } from "./member.ts";
import { field, listOf, type Request } from "./protocol.ts";

/** Each listing's capability, and the key of its items. */
export const LISTINGS = new Map<string, [string, string]>([
  ["tools/list", ["tools", "tools"]],
  ["prompts/list", ["prompts", "prompts"]],
  ["resources/list", ["resources", "resources"]],
  ["resources/templates/list", ["resources", "resourceTemplates"]],
  ["tasks/list", ["tasks", "tasks"]],
]);

/** Knows which server owns what. A tool's or a prompt's name starts with its server's, so none can take another's. */
export function directory(members: Member[]) {
  const [listed, templates] = [new Map<unknown, Member>(), new Map<string, Member>()];
  const mentioned = new LRUCache<string, Member>({ max: 100_000 });

  function enter(member: Member, item: Fields, key: string): Fields {
    if (key === "tools" || key === "prompts") return { ...item, name: `${member.name}__${item.name}` };
    const stem = String(item.uriTemplate).split("{")[0] ?? "";
    if (item.uriTemplate && !templates.has(stem)) templates.set(stem, member);
    if (item.uri && !listed.has(item.uri)) listed.set(item.uri, member);
    if (item.taskId) mention(member, item.taskId);
    return item;
  }

  function mention(member: Member, key: unknown): void {
    if (typeof key === "string" && !mentioned.has(key)) mentioned.set(key, member);
  }

  async function list(method: string, meta: unknown): Promise<Fields> {
    const [capability = "", key = ""] = LISTINGS.get(method) ?? [];
    const able = members.filter(({ capabilities }) => capabilities[capability]);
    const lists = await Promise.all(able.map((member) => member.list(method, key, meta)));
    return { [key]: able.flatMap((member, index) => (lists[index] ?? []).map((item) => enter(member, item, key))) };
  }

  function ownerOf(uri: string): Member | undefined {
    const [, byTemplate] =
      [...templates].filter(([stem]) => uri.startsWith(stem)).sort(([a], [b]) => b.length - a.length)[0] ?? [];
    return listed.get(uri) ?? byTemplate ?? mentioned.get(uri);
  }

  /** An address goes only to the server that offered it. Trying each in turn would show it to all. */
  async function findOwner(uri: string, meta: unknown): Promise<Member | undefined> {
    if (!ownerOf(uri)) await Promise.all([list("resources/list", meta), list("resources/templates/list", meta)]);
    const able = members.filter(({ capabilities }) => capabilities.resources);
    return ownerOf(uri) ?? (able.length === 1 ? able[0] : undefined);
  }

  async function locate(target: Fields, meta: unknown): Promise<[Member | undefined, Fields]> {
    if (typeof target.taskId === "string") return [mentioned.get(target.taskId), target];
    if (typeof target.uri === "string") return [await findOwner(target.uri, meta), target];
    const [server, ...name] = String(target.name).split("__");
    return [members.find((member) => member.name === server), { ...target, name: name.join("__") }];
  }

  return {
    list,
    findOwner,

    /** The server for a request, and the parameters as that server knows them. */
    async route({ method, params = {} }: Request, meta: unknown): Promise<[Member | undefined, Fields]> {
      if (method !== "completion/complete") return locate(params, meta);
      const [member, ref] = await locate({ ...(params.ref as Fields) }, meta);
      return [member, { ...params, ref }];
    },

    learn(member: Member, result: Fields | undefined): void {
      mention(member, field(result, "task", "taskId") ?? result?.taskId);
      for (const block of listOf(result?.content)) mention(member, block.uri ?? field(block, "resource", "uri"));
    },
  };
}
