/** The conversation around one record: whole where it was captured, and otherwise as far as the log tells it. */
import type { CapturedEntry } from "../../runtime/generated/capture.ts";
import type { Entry } from "../../runtime/guard/types.ts";
import type { Span } from "../../runtime/skill/index.ts";
import { findQuote, type Highlight, type Piece, piecesOf } from "./highlight.ts";
import { findCapture, readCapture } from "./read.ts";
import type { LogTable, MarkedRecord } from "./table.ts";

export interface Turn {
  /** Such as `user`, `call` or `result`. */
  role: string;
  /** The tool, or the source of an input. */
  name?: string | undefined;
  agent?: string | undefined;
  pieces: Piece[];
  record?: MarkedRecord | undefined;
}

export interface Conversation {
  focus: MarkedRecord;
  captured: boolean;
  turns: Turn[];
  /** In a long conversation: the records from which to read further back, and further on. */
  earlier?: string | undefined;
  later?: string | undefined;
}

interface Draft extends Omit<Turn, "pieces" | "record"> {
  text: string;
  id?: string | undefined;
  removed?: Span[] | undefined;
  /** What the skills quoted: the text that they cut from this turn, or that they blame for this call. */
  quotes: string[];
}

/** How many turns are shown on each side of the record. */
const REACH = 150;

const argumentLines = (args: object) =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join("\n");

function draftOf({ entry, record: id }: CapturedEntry): Draft | undefined {
  const { agent } = entry;
  const quoted = ({ decisions }: Pick<Extract<Entry, { type: "answer" }>, "decisions">) =>
    decisions.flatMap(({ blamed }) => blamed?.text ?? []);
  if (entry.type === "approval") return { role: "approval", agent, id, text: "", quotes: [] };
  if (entry.type === "answer")
    return { role: "answer", agent, id, text: entry.text, removed: entry.removed, quotes: quoted(entry) };
  if (entry.type === "call") {
    const { name, args } = entry.call;
    return { role: "call", name, agent, id, text: argumentLines(args), quotes: quoted(entry.outcome) };
  }
  if (entry.type !== "passage") return undefined;
  const { source: role, from: name, text, removed } = entry.passage;
  // A tool's description is part of the story only where a skill touched it.
  return role === "description" && !id ? undefined : { role, name, agent, id, text, removed, quotes: quoted(entry) };
}

async function* capturedDrafts(file: string | undefined): AsyncGenerator<Draft> {
  for await (const line of readCapture(file, () => {})) {
    const draft = draftOf(line);
    if (draft) yield draft;
  }
}

const quotesOf = (record?: MarkedRecord) => record?.decisions?.flatMap(({ blamed }) => blamed ?? []) ?? [];

function* loggedDrafts(records: Iterable<MarkedRecord>): Generator<Draft> {
  let asked: string | undefined;
  for (const record of records) {
    const { id, event: role, tool: name, agent, request, args } = record;
    if (request !== undefined && request !== asked) yield { role: "user", text: request, quotes: [] };
    asked = request ?? asked;
    const text = args ? argumentLines(args) : quotesOf(record).join("\n");
    if (role !== "start") yield { role, name, agent, id, text, quotes: quotesOf(record) };
  }
}

/** The turns within reach of the record, or nothing if it is not among them. */
async function around(drafts: AsyncIterable<Draft> | Iterable<Draft>, id: string) {
  const kept: Draft[] = [];
  let [after, dropped] = [-1, false];
  for await (const draft of drafts) {
    if (after === REACH) return { kept, dropped, more: true };
    if (after >= 0 || draft.id === id) after++;
    if (kept.push(draft) > REACH && after < 0) dropped = kept.shift() !== undefined;
  }
  return after < 0 ? undefined : { kept, dropped, more: false };
}

function turnsOf(drafts: Draft[], records: Map<string | undefined, MarkedRecord>): Turn[] {
  // A capture from before they held quotes has only the log's excerpts.
  const quotesAt = ({ quotes, id }: Draft) =>
    quotes.length ? quotes : quotesOf(records.get(id)).map((quote) => quote.replace(/…$/, ""));
  const blamed = new Set<string>();
  return drafts
    .toReversed()
    .map((draft) => {
      const { role, name, agent, id, text, removed = [] } = draft;
      if (role === "call") for (const quote of quotesAt(draft)) blamed.add(quote);
      const highlights: Highlight[] = [
        ...removed.map(({ start, end }) => ({ start, end, as: "cut" as const })),
        ...quotesAt(draft).flatMap((quote) => findQuote(text, quote, "cut")),
        ...[...blamed].flatMap((quote) => findQuote(text, quote, "blamed")),
      ];
      return { role, name, agent, pieces: piecesOf(text, role === "call" ? [] : highlights), record: records.get(id) };
    })
    .reverse();
}

export async function conversationOf(table: LogTable, id: string): Promise<Conversation> {
  const row = table.find(id);
  const focus = table.recordAt(row);
  const { session } = table.columns;
  const rows = table.order.filter((other) => session[other] === session[row]);
  const at = rows.indexOf(row);
  // Two more than the reach, so that the last of them shows whether the conversation goes on.
  const near = rows.slice(Math.max(0, at - REACH - 2), at + REACH + 2).map((one) => table.recordAt(one));
  const captured = await around(capturedDrafts(findCapture(table.fileAt(row), focus.session)), focus.id);
  const { kept = [], dropped, more } = captured ?? (await around(loggedDrafts(near), focus.id)) ?? {};
  const turns = turnsOf(kept, new Map(near.map((record) => [record.id, record])));
  return {
    focus,
    captured: captured !== undefined,
    turns,
    earlier: dropped ? turns.find(({ record }) => record)?.record?.id : undefined,
    later: more ? turns.findLast(({ record }) => record)?.record?.id : undefined,
  };
}
