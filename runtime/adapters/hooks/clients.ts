import { HardeError } from "../../errors.ts";
import { isFields } from "../../fields.ts";
import { type Chunks, readJson } from "../../json-parts.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import type { Client, EventKind, Payload } from "./types.ts";

export const CLIENTS = [claudeCode, codex, gemini];

export function clientNamed(name: string | undefined): Client {
  const client = CLIENTS.find((candidate) => candidate.name === name);
  if (client) return client;
  throw new HardeError({ code: "unknown-client", message: `there is no hook for "${name}"` });
}

export const kindOf = (client: Client, event: string): EventKind | undefined =>
  Object.hasOwn(client.events, event) ? client.events[event] : undefined;

export const eventOf = (client: Client, kind: EventKind): string =>
  Object.keys(client.events).find((event) => client.events[event] === kind) ?? "";

const NEEDS: Partial<Record<EventKind, string[]>> = {
  prompt: ["prompt"],
  before: ["tool_name"],
  after: ["tool_name"],
  failure: ["tool_name"],
};

const badPayload = (message: string) => new HardeError({ code: "bad-payload", message });

/** Clients add fields and events with every release, so only what we read is checked. */
export async function readPayload(
  client: Client,
  input: Chunks,
): Promise<{ payload: Payload; kind: EventKind | undefined }> {
  let payload: unknown;
  try {
    payload = await readJson(input);
  } catch (error) {
    throw error instanceof HardeError ? error : badPayload("the hook's input is not JSON");
  }
  if (!isFields(payload)) throw badPayload("the hook's input is not an object");
  const event = String(payload.hook_event_name);
  const kind = kindOf(client, event);
  for (const field of ["hook_event_name", "session_id", ...((kind && NEEDS[kind]) ?? [])]) {
    if (typeof payload[field] !== "string") throw badPayload(`the hook's input has no "${field}"`);
  }
  // Ignoring another client's call would let it run.
  if (!kind && CLIENTS.some((other) => kindOf(other, event) === "before")) {
    throw badPayload(`${client.name} sends no ${event} event: this hook was installed for another client`);
  }
  return { payload: payload as Payload, kind };
}
