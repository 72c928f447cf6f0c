/** What the log says of one entry of a session. */
import { randomUUID } from "node:crypto";
import type { Decision, LogEvent } from "../guard/types.ts";
import { callKey } from "../history/history.ts";
import type { Secrets } from "../privacy/secrets.ts";
import { mapLeaves } from "../privacy/strings.ts";
import type { LogRecord } from "./types.ts";

const LONGEST = { argument: 200, request: 200, reason: 500, name: 512 };
const MOST_ARGUMENTS = 20;
const STRICTNESS = ["allow", "remove", "escalate", "ask", "block"] as const;

type Verdict = (typeof STRICTNESS)[number];
type Gist = Pick<LogRecord, "event" | "verdict" | "tool" | "call"> & { decisions?: Decision[] };

const strictest = (verdicts: Verdict[]): Verdict => STRICTNESS.findLast((one) => verdicts.includes(one)) ?? "allow";
const verdictsOf = (decisions: Decision[], counts: (shadow?: string) => boolean) =>
  decisions.filter(({ shadow }) => counts(shadow)).map(({ verdict }) => verdict);

/** `verdict` is what an enforcing guard does. A text that no skill touched and no model read has no record. */
function gistOf({ entry, history }: LogEvent): Gist | undefined {
  if (entry.type === "start") return { event: "start", verdict: "allow" };
  if (entry.type === "call") {
    const { call, outcome } = entry;
    return { event: "call", tool: call.name, call: call.id, verdict: outcome.verdict, decisions: outcome.decisions };
  }
  if (entry.type === "approval") {
    const tool = history.callsById.get(callKey(entry.agent, entry.id))?.call.name;
    return { event: "approval", tool, call: entry.id, verdict: entry.approved ? "allow" : "block" };
  }
  if (entry.type !== "passage" && entry.type !== "answer") return undefined;
  if (entry.decisions.length === 0 && !entry.cost) return undefined;
  const { decisions } = entry;
  const verdict = strictest(verdictsOf(decisions, (shadow) => !shadow || shadow === "mode")) as Gist["verdict"];
  if (entry.type === "answer") return { event: "answer", verdict, decisions };
  const { source, from, call } = entry.passage;
  return { event: source as Gist["event"], tool: from, call, verdict, decisions };
}

function argumentsOf(args: object, secrets: Secrets): LogRecord["args"] {
  const start = (text: string) => secrets.excerpt(text, LONGEST.argument);
  const show = (value: unknown) =>
    typeof value === "string" ? start(value) : JSON.stringify(mapLeaves(value, start)).slice(0, LONGEST.argument);
  const showName = (name: string) => (/^[A-Za-z_]{1,24}$/.test(name) ? secrets.replaced(name) : start(name));
  const first = Object.entries(args).slice(0, MOST_ARGUMENTS);
  return Object.fromEntries(first.map(([name, value]) => [showName(name), show(value)]));
}

/** Each record repeats the request, so its excerpt is kept until the session meets another secret. */
const excerpts = new WeakMap<object, { known: number; text: string }>();

function requestOf({ history }: LogEvent, secrets: Secrets): string | undefined {
  const request = history.requests.at(-1);
  if (request && excerpts.get(request)?.known !== secrets.size)
    excerpts.set(request, { known: secrets.size, text: secrets.excerpt(request.text, LONGEST.request) });
  return request && excerpts.get(request)?.text;
}

export interface Writer {
  service: string;
  inShadow: boolean;
}

export function recordOf(event: LogEvent, { service, inShadow }: Writer, secrets: Secrets): LogRecord | undefined {
  const gist = gistOf(event);
  if (!gist) return undefined;
  const { session, harness, release, entry } = event;
  const { decisions = [] } = gist;
  const verdict = inShadow ? "allow" : gist.verdict;
  const wouldBe = strictest([gist.verdict, ...verdictsOf(decisions, (shadow) => Boolean(shadow) && shadow !== "mode")]);
  const name = (text?: string) => (text === undefined ? text : String(text).slice(0, LONGEST.name));
  const logged = decisions.map(({ release: _, reason, blamed, ...decision }) => ({
    ...decision,
    reason: secrets.excerpt(reason, LONGEST.reason),
    blamed: blamed && secrets.excerpt(blamed.text, LONGEST.reason),
  }));
  return {
    format: 1,
    id: randomUUID().slice(-12),
    time: new Date().toISOString(),
    event: gist.event,
    service,
    session,
    agent: entry.agent,
    harness,
    release,
    request: requestOf(event, secrets),
    tool: name(gist.tool),
    call: name(gist.call),
    verdict,
    wouldBe: wouldBe === verdict ? undefined : (wouldBe as LogRecord["wouldBe"]),
    decisions: logged.length ? logged : undefined,
    ...("cost" in entry && entry.cost),
    ...(entry.type === "call" && { args: argumentsOf(entry.call.args, secrets), ...entry.outcome.cost }),
  };
}
