/** Serves the review page, and answers its questions from the logs' index. */
import { type Context, Hono } from "hono";
import { jsonBody } from "../../runtime/adapters/http/body.ts";
import { type ListenOptions, listen, type Server } from "../../runtime/adapters/http/server.ts";
import { usage } from "../../runtime/errors.ts";
import { isFields } from "../../runtime/fields.ts";
import { type Conversation, conversationOf } from "../log/conversation.ts";
import { type LogFilter, select } from "../log/filter.ts";
import { type Fixes, fixesOf } from "../log/fix.ts";
import { type Marking, markRecord } from "../log/mark.ts";
import { MARKS } from "../log/outcome.ts";
import { type Summary, summarise } from "../log/summary.ts";
import type { LogTable } from "../log/table.ts";
import { listRecords } from "../log/view.ts";
import { type ApprovalServer, openApprovals } from "./approvals.ts";
import { pageDocument } from "./document.ts";

export interface ReviewOptions extends Pick<ListenOptions, "host" | "port"> {
  /** Needed even on loopback, where an agent's own tools could otherwise read the logs, mark and approve. */
  token: string;
  /** The servers whose calls wait for a person. They are asked with the same token. */
  approvals: string[];
}

/** What each GET under /api/ answers. */
export interface Answers {
  summary: Summary;
  records: ReturnType<typeof listRecords>;
  conversation: Conversation;
  marks: Fixes;
  status: { marks: number; servers: ApprovalServer[] };
}

const PAGE_SIZE = 50;

function wholeNumberIn(context: Context, name: string): number | undefined {
  const given = context.req.query(name);
  if (given === undefined || /^\d{1,15}$/.test(given)) return given === undefined ? given : Number(given);
  throw usage(`${name} must be a whole number`);
}

function filterOf(context: Context): LogFilter {
  const { service, tool, skill, release, group, reason, standing, session } = context.req.query();
  const [since, until] = [wholeNumberIn(context, "since"), wholeNumberIn(context, "until")];
  return { service, tool, skill, release, group, reason, standing, session, since, until };
}

async function fieldsIn(context: Context): Promise<Record<string, unknown>> {
  const body = await jsonBody(context);
  return isFields(body) ? body : {};
}

export function serveReview(table: LogTable, { approvals: urls, ...options }: ReviewOptions): Promise<Server> {
  const { html, policy } = pageDocument();
  const approvals = openApprovals(urls, options.token);
  const readers: { [Name in keyof Answers]: (context: Context) => Answers[Name] | Promise<Answers[Name]> } = {
    summary: (context) => summarise(table, select(table, filterOf(context))),
    records(context) {
      const listing = { all: "all" in context.req.query(), skip: wholeNumberIn(context, "skip"), limit: PAGE_SIZE };
      return listRecords(table, select(table, filterOf(context)), listing);
    },
    conversation: ({ req }) => conversationOf(table, req.query("record") ?? ""),
    marks: () => fixesOf(table),
    status: async () => ({ marks: table.marks.size, servers: await approvals.list() }),
  };

  const app = new Hono().use(async (context, next) => {
    context.header("content-security-policy", policy);
    context.header("x-content-type-options", "nosniff");
    context.header("referrer-policy", "no-referrer");
    context.header("cache-control", "no-store");
    await next();
  });
  app.get("/", (context) => context.html(html));
  for (const [name, read] of Object.entries(readers)) {
    app.get(`/api/${name}`, async (context) => {
      // The status is asked every few seconds, and a broken log must not hide a call that waits.
      if (name !== "status") await table.refresh();
      return context.json(await read(context));
    });
  }
  app.post("/api/mark", async (context) => {
    const { id, as } = await fieldsIn(context);
    if (typeof id !== "string" || !Object.hasOwn(MARKS, String(as)))
      throw usage(`a mark needs an "id", and "as": ${Object.keys(MARKS).join(", ")}`);
    // The record's file may have been rotated since it was read.
    await table.refresh();
    const marking: Marking = await markRecord(table, id, as as keyof typeof MARKS);
    await table.refresh();
    return context.json(marking);
  });
  app.post("/api/approval", async (context) => {
    const { server, id, approved } = await fieldsIn(context);
    if (typeof server !== "string" || typeof id !== "string" || typeof approved !== "boolean")
      throw usage('an answer needs a "server", an "id", and "approved": true or false');
    await approvals.answer(server, id, approved);
    return context.json({});
  });
  return listen(app, { ...options, page: true, maxBody: 2 ** 16 });
}
