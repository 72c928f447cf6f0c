/** Gives the guard what the agent has read and no hook has reported, from the client's transcript. */
import type { ProposedCall, Session } from "../../guard/types.ts";
import { followLines, type Line } from "../json-lines.ts";
import type { Recorder } from "./record.ts";
import type { RowReader, TranscriptEvent } from "./transcript.ts";
import type { Client } from "./types.ts";

/** What stands in place of the result of a call that the guard, the user or the client refused. */
const REFUSED =
  /guard refused this call|needs a person's approval|user doesn't want to proceed|harde could not check|<tool_use_error>/;

/** The agent may have read what stands in a row that we cannot. */
function eventsOf({ row, text }: Line, readRow: RowReader): TranscriptEvent[] {
  try {
    return readRow(row);
  } catch {
    return [{ type: "input", source: "transcript", text: text() }];
  }
}

export function catchUp(client: Client, session: Session, record: Recorder) {
  const followed = new Map<string, ReturnType<typeof followLines>>();
  /** The calls in the transcript whose results it does not have yet. */
  const open = new Map<string, ProposedCall>();
  let version: string | undefined;

  async function admitResult(id: string, text: string, isPast: boolean): Promise<void> {
    const known = record.call(id);
    const call = { ...open.get(id), id, name: known?.name ?? open.get(id)?.name ?? "unknown" };
    if (known?.answered || known?.verdict === "block") return;
    // Any output can quote a refusal, so its text is kept even where the call is taken not to have run.
    if (known?.verdict !== "allow" && REFUSED.test(text)) {
      if (!known && !record.hasInput(text)) await record.input(session, text, call.name);
      return;
    }
    // While hooks are on, a call that none reported may never have run, and must not count as one that was allowed.
    if (isPast) await record.ran(session, call, false);
    await session.afterCall(call, text);
    record.answered(call);
  }

  async function admit(event: TranscriptEvent, isPast: boolean): Promise<void> {
    switch (event.type) {
      case "version":
        version = event.version;
        return;
      case "call":
        return void open.set(event.call.id, event.call);
      case "result":
        await admitResult(event.id, event.text, isPast);
        return void open.delete(event.id);
      case "input":
        return void (record.hasInput(event.text) || (await record.input(session, event.text, event.source)));
      case "prompt":
        return void (isPast && (await record.prompt(session, event.text)));
      case "answer":
        return void (isPast && (await session.answer(event.text)));
    }
  }

  return {
    /** The client's version, as its transcript last gave it. */
    version: () => version,
    /** A call's arguments as the model wrote them. */
    argumentsOf: (id: string) => open.get(id)?.args,

    /** Once a session has begun, only its hooks speak for the user: the agent may be able to write to the file. */
    async read(file: unknown): Promise<void> {
      const { readRow } = client;
      if (!readRow || typeof file !== "string" || !file) return;
      const isPast = record.isBlank();
      const news = followed.get(file) ?? followLines(file);
      followed.set(file, news);
      for await (const line of news()) for (const event of eventsOf(line, readRow)) await admit(event, isPast);
    },
  };
}
