import type { ProposedCall, Tool } from "../../guard/types.ts";

/** A request, a reply or a part of one, as an API or an SDK shapes it. Readers check what they use. */
// biome-ignore lint/suspicious/noExplicitAny: these shapes are other people's, open-ended and differ between servers
export type Wire = any;

export interface Writable {
  text: string;
  /** Puts other text in its place, in the object that was read. */
  replace(text: string): void;
}

/** A result gives one event for each of its text parts, and an empty one if it has none. */
export type Event =
  | ({ type: "system" | "user" | "assistant" | "input" } & Writable)
  | ({ type: "result"; id: string } & Writable)
  | { type: "call"; call: ProposedCall };

export interface Conversation {
  tools: Tool[];
  /** Puts another description and other parameters in place of those of the tool at this index. */
  replaceTool?(index: number, tool: Tool): void;
  /** Tools that the provider runs itself, which no guard can block. */
  hosted?: string[];
  events: Event[];
}
