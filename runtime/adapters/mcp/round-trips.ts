/**
 * Without `initialize`, nobody can send the client a request. A result says what input is needed, and the client sends
 * its request again with that input and with the result's `requestState`.
 */
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Fields } from "../../fields.ts";
import type { CallOutcome, ProposedCall } from "../../guard/types.ts";
import { stringifyJson } from "../../json.ts";
import { isYes, question } from "./approval.ts";
import { field, type Message, type Request, success } from "./protocol.ts";

const PREFIX = "harde-";
const QUESTION = "harde-approval";

interface Held {
  call: ProposedCall;
  /** Whether the input is for us. If not, the call was allowed and the server wants it. */
  isApproval: boolean;
  /** The parameters that the server is to get in place of those that were for us. */
  carried: Fields;
}

export interface Resumed {
  /** As the server is to get it. */
  request: Request;
  /** The call that this request continues, and the user's answer if that is what it waited for. */
  earlier?: { call: ProposedCall; approved: boolean | undefined };
}

const contentOf = ({ name, args }: ProposedCall) => stringifyJson([name, args]);

/** Each state is a random name that works once and for one call, so an approval cannot be moved or replayed. */
export function roundTrips() {
  const held = new LRUCache<string, Held>({ max: 10_000 });

  function hold(entry: Held): string {
    const state = PREFIX + randomUUID();
    held.set(state, entry);
    return state;
  }

  return {
    ask({ id, params: { requestState, inputResponses } = {} }: Request, call: ProposedCall, outcome: CallOutcome) {
      return success(id, {
        resultType: "input_required",
        inputRequests: { [QUESTION]: { method: "elicitation/create", params: question(outcome) } },
        requestState: hold({ call, isApproval: true, carried: { requestState, inputResponses } }),
      });
    },

    /** Marks a server's own demand for input, so that the retry is neither asked about nor counted again. */
    interim(response: Message, call: ProposedCall): Message {
      const carried = { requestState: response.result?.requestState };
      return { ...response, result: { ...response.result, requestState: hold({ call, isApproval: false, carried }) } };
    },

    /** A state that is spent, or that was given for another call, starts the call afresh. */
    resume(request: Request, call: ProposedCall): Resumed {
      const { requestState: state, inputResponses, ...params } = request.params ?? {};
      if (typeof state !== "string" || !state.startsWith(PREFIX)) return { request };
      const entry = held.get(state);
      held.delete(state);
      if (!entry || contentOf(entry.call) !== contentOf(call)) return { request: { ...request, params } };
      return {
        request: { ...request, params: { ...params, inputResponses, ...entry.carried } },
        earlier: { call: entry.call, approved: entry.isApproval ? isYes(field(inputResponses, QUESTION)) : undefined },
      };
    },
  };
}
