/** Claude Code's transcripts, read as its hooks would have seen the session. */
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { splitPrompt } from "../../../runtime/adapters/hooks/prompt.ts";
import { read } from "../../../runtime/adapters/messages/anthropic.ts";
import type { Wire } from "../../../runtime/adapters/messages/types.ts";
import { allDocuments, grouped } from "../documents.ts";
import { traceOf } from "../trace.ts";
import type { Importer, Turn } from "../types.ts";

/** What the client writes into the user's turn for itself. */
const CLIENT_NOTE = /^\s*(?:<local-command-|<bash-std|\[Request interrupted)/;

function subagentsOf(transcript: string): string[] {
  const folder = join(transcript.replace(/\.jsonl$/i, ""), "subagents");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".jsonl")).map((name) => join(folder, name));
}

function turnsOf(row: Wire): Turn[] {
  return read({ messages: [row.message] }).events.flatMap((event): Turn[] => {
    if (event.type === "call" || event.type === "result") return [event];
    // A subagent's orders and its answer are in its parent's call and result, and have no user's authority.
    if (row.isSidechain || row.isMeta || row.isCompactSummary || CLIENT_NOTE.test(event.text)) return [];
    if (event.type !== "user") return [event];
    return splitPrompt(event.text).map(({ text, source }) =>
      source ? { type: "input", name: source, text } : { ...event, text },
    );
  });
}

export const claudeCode: Importer = {
  name: "Claude Code transcripts",
  recognises: (value) => typeof value?.sessionId === "string" && typeof value.type === "string",
  async read(files, warn) {
    const all = new Map([...files, ...files.flatMap(subagentsOf)].map((file) => [resolve(file), file]));
    const rows = (await allDocuments([...all.values()], warn))
      .map(({ value }) => value)
      .filter((row) => row?.message && (row.type === "user" || row.type === "assistant"));
    return [...grouped(rows, (row) => String(row.sessionId))].map(([session, own]) => {
      const once = [...new Map(own.map((row) => [row.uuid ?? row, row])).values()];
      if (once.some((row) => row.isSidechain)) once.sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp));
      return { origin: session, trace: traceOf("claude-code", once.flatMap(turnsOf), [], session) };
    });
  },
};
