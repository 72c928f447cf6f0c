import { randomUUID } from "node:crypto";
import { type Fields, isFields } from "../../fields.ts";
import type { CallOutcome, ProposedCall } from "../../guard/types.ts";
import { field, type Id, type Message, type Peer, type Request } from "./protocol.ts";

const FORM = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Run this call", default: false } },
  required: ["approve"],
};

export const question = ({ approval }: CallOutcome): Fields => ({ message: approval?.text, requestedSchema: FORM });

export const isYes = (result: unknown): boolean =>
  field(result, "action") === "accept" && field(result, "content", "approve") === true;

export function showsForms(capabilities: unknown): boolean {
  const modes = field(capabilities, "elicitation");
  return isFields(modes) && ("form" in modes || !("url" in modes));
}

/** Asks the user of a client that began with `initialize` about a call, through the protocol's own elicitation. */
export function approvals(send: Peer["send"]) {
  // A server that could guess an id could ask its own question under it and have the answer count as an approval.
  const prefix = `harde-${randomUUID()}-`;
  const waiting = new Map<Id | undefined, (approved: boolean) => void>();
  let canAsk = false;
  return {
    greeted({ params }: Request): void {
      canAsk = showsForms(params?.capabilities);
    },

    /** False if the client cannot ask, or if the call is given up first. */
    async ask(call: ProposedCall, outcome: CallOutcome, about: Id, givenUp: AbortSignal): Promise<boolean> {
      if (!canAsk || givenUp.aborted) return false;
      const id = prefix + call.id;
      const answer = new Promise<boolean>((resolve) => waiting.set(id, resolve));
      givenUp.addEventListener("abort", () => {
        if (!waiting.has(id)) return;
        waiting.get(id)?.(false);
        void send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
      });
      await send({ jsonrpc: "2.0", id, method: "elicitation/create", params: question(outcome) }, about);
      return answer.finally(() => waiting.delete(id));
    },

    /** Says whether the message was an answer to one of our questions. */
    took({ id, method, result }: Message): boolean {
      if (method !== undefined || !String(id).startsWith(prefix)) return false;
      waiting.get(id)?.(isYes(result));
      return true;
    },
  };
}
