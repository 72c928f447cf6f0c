import { LRUCache } from "lru-cache";
import { parseJson, stringifyJson } from "../../json.ts";
import { digest } from "../conversation/keys.ts";
import { listOf } from "../messages/parts.ts";
import { isCall } from "../messages/responses.ts";
import type { Wire } from "../messages/types.ts";

/** A Responses client may send a stored call back as its id alone, which would hide it from the guard. */
export function callReferences() {
  const calls = new LRUCache<string, string>({ maxSize: 2 ** 25, sizeCalculation: (json) => json.length + 100 });
  return {
    keep(scope: unknown, reply: Wire): void {
      for (const item of listOf(reply.output).filter(isCall)) calls.set(digest(scope, item.id), stringifyJson(item));
    },
    expand(scope: unknown, body: Wire): void {
      if (!Array.isArray(body.input)) return;
      body.input = body.input.map((item: Wire) => {
        const json = item?.type === "item_reference" && calls.get(digest(scope, item.id));
        return json ? parseJson(json) : item;
      });
    },
  };
}
