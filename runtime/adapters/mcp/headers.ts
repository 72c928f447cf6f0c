/** Over HTTP, a stateless request repeats parts of its body in headers, on which gateways route. */
import { LRUCache } from "lru-cache";
import { type Fields, isFields } from "../../fields.ts";
import { field, listOf, metaOf, type Request } from "./protocol.ts";

const ENCODED = /^=\?base64\?(.*)\?=$/s;
const PLAIN = /^(?:[!-~](?:[ -~]*[!-~])?)?$/;

export const encodeHeader = (value: string): string =>
  PLAIN.test(value) && !ENCODED.test(value) ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;

export const decodeHeader = (value: string): string =>
  value.replace(ENCODED, (_whole, base64: string) => Buffer.from(base64, "base64").toString());

function markedArguments(schema: unknown, value: unknown): [string, unknown][] {
  const properties = field(schema, "properties");
  return Object.entries(isFields(properties) && isFields(value) ? properties : {}).flatMap(([key, inner]) => {
    const name = field(inner, "x-mcp-header");
    const isMarked = typeof name === "string";
    return isMarked ? [[`mcp-param-${name}`, field(value, key)]] : markedArguments(inner, field(value, key));
  });
}

export function mirroredHeaders() {
  const schemas = new LRUCache<string, Fields>({ max: 10_000 });
  return {
    /** A tool's schema says which of its arguments are repeated. */
    learn(result: Fields | undefined): void {
      for (const { name, inputSchema } of listOf(result?.tools)) {
        if (isFields(inputSchema)) schemas.set(String(name), inputSchema);
      }
    },

    /** Names and values, not yet encoded. */
    of(request: Request): [string, string][] {
      const { method, params = {} } = request;
      const isNamed = /^(?:tools\/call|prompts\/get|resources\/read|tasks\/\w+)$/.test(method);
      const headers: [string, unknown][] = [
        ["mcp-protocol-version", metaOf(request, "protocolVersion")],
        ["mcp-method", method],
        ["mcp-name", isNamed ? (params.name ?? params.uri ?? params.taskId) : undefined],
        ...(method === "tools/call" ? markedArguments(schemas.get(String(params.name)), params.arguments) : []),
      ];
      return headers.flatMap(([name, value]) => (value === undefined || value === null ? [] : [[name, String(value)]]));
    },
  };
}
