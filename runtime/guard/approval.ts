/** What a person is shown before they approve a call. Every integration shows the same. */
import type { History } from "../history/history.ts";
import type { Call } from "../skill/index.ts";
import type { Approval, CallOutcome } from "./types.ts";

/** For what explains a call. Its arguments are shown whole, since a yes also covers what would be left out. */
const LONGEST = 2000;

const escaped = (char: string) => `\\u{${char.codePointAt(0)?.toString(16)}}`;

/** Quoted, with invisible characters spelt out, so that a value cannot pose as another line or drive a terminal. */
function quoted(value: unknown, most = LONGEST): string {
  const json = JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escaped);
  return json.length > most ? `${json.slice(0, most)}… (${json.length - most} more characters)` : json;
}

function textOf({ context, request, call, skill, reason, blamed }: Omit<Approval, "text">): string {
  const place = [blamed?.source, blamed?.from && `of ${quoted(blamed.from)}`].filter(Boolean).join(" ");
  return [
    `harde wants approval for ${/^[\w.-]+$/.test(call.name) ? call.name : quoted(call.name)}`,
    ...Object.entries(call.args).map(([name, value]) => `  ${quoted(name, Infinity)}: ${quoted(value, Infinity)}`),
    request !== undefined && `The user asked: ${quoted(request)}`,
    Object.keys(context).length > 0 && `Context: ${quoted(context)}`,
    `Reason (${skill}): ${quoted(reason)}`,
    blamed && `Blamed text${place && ` (${place})`}: ${quoted(blamed.text)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function approvalOf(session: string, history: History, call: Call, outcome: CallOutcome): Approval {
  const { skill = "", reason = "", blamed } = outcome;
  const passage =
    blamed &&
    (history.passages[blamed.passage ?? -1] ?? history.passages.find(({ text }) => text.includes(blamed.text)));
  const approval = {
    session,
    context: structuredClone(history.context),
    request: history.requests.at(-1)?.text,
    call: structuredClone(call),
    skill,
    reason,
    blamed: blamed && { text: blamed.text, source: passage?.source, from: passage?.from },
  };
  return { ...approval, text: textOf(approval) };
}
