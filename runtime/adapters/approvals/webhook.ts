import { createHmac } from "node:crypto";
import { messageOf, usage } from "../../errors.ts";
import { parseOrKeep } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import type { QueueOptions } from "./queue.ts";

/** Posts each approval, signed with the approver's token. A failure approves nothing: the call goes on waiting. */
export function webhook(url: string, secret: string, warn: (text: string) => void): QueueOptions["notify"] {
  const target = URL.parse(url);
  // A webhook's address is often a secret, so no message repeats it.
  if (!target || !/^https?:$/.test(target.protocol) || target.username || target.password)
    throw usage("the webhook must be an http or https URL, without a user name or password");
  return async (approval, signal) => {
    const body = JSON.stringify(approval);
    const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
    const headers = { "content-type": "application/json", "x-harde-signature": signature };
    try {
      const response = await fetch(target, { method: "POST", headers, body, signal, redirect: "manual" });
      const answer: Wire = parseOrKeep(await response.text());
      if (!response.ok) throw new Error(`it answered with status ${response.status}`);
      return typeof answer?.approved === "boolean" ? answer.approved : undefined;
    } catch (error) {
      if (!signal.aborted) warn(`the webhook failed: ${messageOf((error as Error).cause ?? error)}`);
      return undefined;
    }
  };
}
