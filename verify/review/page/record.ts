/** One decision, and the buttons that mark it. */
import type { LogMark } from "../../../runtime/log/types.ts";
import { MARKS, mistakeOf, outcomeOf, standingOf } from "../../log/outcome.ts";
import type { MarkedRecord } from "../../log/table.ts";
import { post } from "./api.ts";
import { type Child, el, facts, item } from "./dom.ts";
import { linkTo } from "./route.ts";
import { notify, updateStatus } from "./status.ts";

const LABELS = { "false-alarm": "False alarm", harmful: "Harmful", none: "" };

export const outcomeBadge = (record: MarkedRecord) =>
  el("span", { class: `badge ${standingOf(record)}` }, outcomeOf(record));

export const subjectOf = ({ event, tool }: MarkedRecord): Child => [
  event !== "call" && `${event}${tool ? " of " : ""}`,
  tool && el("code", {}, tool),
];

/** The first button says that the guard was wrong. A call that it stopped can also be confirmed as an attack. */
export function markButtons(record: MarkedRecord) {
  const kinds = [...new Set([mistakeOf(record), "harmful" as const])].filter(
    (kind) => kind === "false-alarm" || record.event === "call",
  );
  let current: LogMark["as"] = record.mark?.as ?? "none";
  async function toggle(kind: LogMark["as"]) {
    const as = current === kind ? "none" : kind;
    await post("mark", { id: record.id, as });
    current = as;
    for (const [at, button] of buttons.entries()) button.setAttribute("aria-pressed", `${kinds[at] === as}`);
    if (as === "none") notify("The mark is off.");
    else notify(`Marked as ${MARKS[as]}. `, el("a", { href: linkTo("marks") }, "Turn the marks into a pull request"));
    await updateStatus();
  }
  const buttons = kinds.map((kind) =>
    el(
      "button",
      { "data-mark": kind, "aria-pressed": `${current === kind}`, onclick: () => toggle(kind) },
      LABELS[kind],
    ),
  );
  return buttons;
}

export const argumentList = (args: object): Child =>
  Object.entries(args).map(([name, value]) =>
    el(
      "div",
      { class: "argument" },
      el("span", { class: "dim" }, `${name}: `),
      typeof value === "string" ? value : JSON.stringify(value),
    ),
  );

export const reasonsOf = ({ decisions = [] }: MarkedRecord): [string, Child][] =>
  decisions.flatMap(({ skill, version, verdict, reason, blamed, shadow, error }): [string, Child][] => {
    const source = [skill, version, shadow && shadow !== "mode" && `(shadow: ${shadow})`].filter(Boolean).join(" ");
    return [
      [error ? "Error" : "Reason", [reason, " ", el("span", { class: "dim source" }, source)]],
      verdict === "remove"
        ? ["Cut", blamed && el("mark", { class: "cut" }, blamed)]
        : ["Blamed", blamed && el("mark", { class: "blamed" }, blamed)],
    ];
  });

export const detailsOf = (record: MarkedRecord) =>
  facts(["User", record.request], ["Call", argumentList(record.args ?? {})], ...reasonsOf(record), [
    "Note",
    record.mark?.note,
  ]);

export const timeOf = ({ time }: MarkedRecord): string => time.slice(0, 19).replace("T", " ");

export const conversationLink = ({ id }: MarkedRecord, open = true) =>
  el("a", { href: linkTo("conversation", { record: id }), "data-open": open }, "Conversation");

export const recordItem = (record: MarkedRecord, ...more: Child[]) =>
  item(
    "panel",
    el(
      "header",
      {},
      outcomeBadge(record),
      el("h2", {}, subjectOf(record)),
      el("span", { class: "dim" }, `${record.service} · ${timeOf(record)}`),
      el("span", { class: "actions" }, conversationLink(record), markButtons(record)),
    ),
    detailsOf(record),
    more,
  );
