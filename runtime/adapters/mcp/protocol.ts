import { type Fields, isFields } from "../../fields.ts";
import { stringifyJson } from "../../json.ts";
import { type Chunks, readJson } from "../../json-parts.ts";

export type Id = string | number;

/** A JSON-RPC request, notification or response. Fields that we do not know pass through. */
export interface Message {
  jsonrpc: "2.0";
  id?: Id | undefined;
  method?: string;
  params?: Fields;
  result?: Fields;
  error?: { code: number; message: string; data?: unknown };
}

export interface Request extends Message {
  id: Id;
  method: string;
}

/** The other end of a connection, whatever carries it. */
export interface Peer {
  /** `about` is the request that the message belongs to, which picks its stream over HTTP. */
  send(message: Message, about?: Id): Promise<void>;
  close(): Promise<void>;
}

export interface Listener {
  message(message: Message): void;
  closed(reason: string): void;
}

export type Connect = (listener: Listener) => Promise<Peer>;

export const CODES = {
  invalid: -32600,
  noMethod: -32601,
  badParams: -32602,
  internal: -32603,
  headerMismatch: -32020,
  badVersion: -32022,
};

export const MAX_MESSAGE = 64 * 2 ** 20;

/** An id as the key of a Map. A number past 2^53 is read as an object, and would equal no other. */
export const keyOf = (id: unknown): string => stringifyJson(id);

export const isRequest = (message: Message): message is Request =>
  message.method !== undefined && message.id !== undefined;

/** Something that reads as two kinds of message could be judged as one and taken by its receiver as the other. */
export function isMessage(value: unknown): value is Message {
  if (!isFields(value) || value.jsonrpc !== "2.0") return false;
  const { method, params = {}, result, error } = value;
  if (method !== undefined) return typeof method === "string" && isFields(params) && !result && !error;
  return isFields(result) ? error === undefined : isFields(error) && result === undefined;
}

/** Servers often print a banner among their messages, which clients skip too. */
export async function messagesIn(chunks: Chunks): Promise<Message[]> {
  try {
    return [await readJson(chunks)].flat().filter(isMessage);
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

export const success = (id: Id, result: Fields): Message => ({ jsonrpc: "2.0", id, result });

export const failure = (id: Id, message: string, code = CODES.internal): Message => ({
  jsonrpc: "2.0",
  id,
  error: { code, message },
});

/** The value at a path, if every step is there. */
export const field = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isFields(inner) ? inner[key] : undefined), value);

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

export const metaKey = (name: string): string => `io.modelcontextprotocol/${name}`;

export const metaOf = ({ params }: Message, name: string): unknown => field(params, "_meta", metaKey(name));

/** From 2026-07-28 on there is no `initialize`: each request carries its version and its client's capabilities. */
export const isStateless = (request: Message): boolean => metaOf(request, "protocolVersion") !== undefined;

/** A result of our own, in the form that the request's version wants. */
export const completed = (request: Request, result: Fields): Message =>
  success(request.id, isStateless(request) ? { resultType: "complete", ...result } : result);

/** The server needs more input before it can answer. */
export const isInterim = ({ result }: Message): boolean => result?.resultType === "input_required";
