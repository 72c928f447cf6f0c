import type { Session } from "../../guard/types.ts";
import type { Conversation, Event, Wire } from "../messages/types.ts";

/** Writes one event to the client's stream. */
export type Send = (event: Wire) => Promise<void>;

/** Joins the streams of one or more attempts into one reply to the client. */
export interface Relay {
  /** Passes an upstream event on, or holds it. */
  take(event: Wire): Promise<void>;
  /** Ends an attempt and gives its whole reply, with its text as it was shown. Undefined if the stream broke off. */
  settle(): Promise<Wire | undefined>;
  /** Sends the calls that are left in the reply, or else the notice, and ends the stream. */
  finish(reply: Wire, notice?: string): Promise<void>;
  fail(error: { code: string; message: string }): Promise<void>;
}

/** What differs between the model APIs. */
export interface Dialect {
  /** Where it is served, under the base URL. */
  path: string;
  read(body: Wire): Conversation;
  /** Why this request cannot be guarded, if it cannot. */
  unsupported(body: Wire): string | undefined;
  instruct(body: Wire, prompt: string): void;
  /** Whether the client would find in it nothing but what `readReply` reads. */
  isReply(reply: Wire): boolean;
  /** A reply's text, and its calls that the client would run. */
  readReply(reply: Wire): Event[];
  /** Takes out of a cleaned reply what still spells out the old text, such as `logprobs`. */
  dropEchoes?(reply: Wire): void;
  /** Adds the reply to the request, with the feedback as its calls' results. False if the API has no way to. */
  retry(body: Wire, reply: Wire, feedback: string[]): boolean;
  /** Takes out each call that has feedback, by position, and adds the notice as text. */
  strip(reply: Wire, feedback: (string | undefined)[], notice?: string): void;
  /** Set if the provider can keep the history. */
  stored?: {
    /** The id of the reply that a request continues. */
    after(body: Wire): string | undefined;
    /** The ids by which a later request may continue this reply. */
    idsOf(reply: Wire): string[];
    /** The provider waits for a result of every call that it stored, even one that the client never saw. */
    owed(reply: Wire, feedback: (string | undefined)[]): Wire[];
    pay(body: Wire, owed: Wire[]): void;
  };
  relay(send: Send, session: Session): Relay;
  /** How the monitor asks the model that `body` names. */
  monitor: {
    request(body: Wire, messages: { role: string; content: string }[], maxTokens: number): Wire;
    isCutOff(reply: Wire): boolean;
  };
}
