import { type Fields, isFields } from "../../fields.ts";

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

export const CODES = { invalid: -32600, badParams: -32602, internal: -32603 };

export const isRequest = (message: Message): message is Request =>
  message.method !== undefined && message.id !== undefined;

/** Something that reads as two kinds of message could be judged as one and taken by its receiver as the other. */
export function isMessage(value: unknown): value is Message {
  if (!isFields(value) || value.jsonrpc !== "2.0") return false;
  const { method, params = {}, result, error } = value;
  if (method !== undefined) return typeof method === "string" && isFields(params) && !result && !error;
  return isFields(result) ? error === undefined : isFields(error) && result === undefined;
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
