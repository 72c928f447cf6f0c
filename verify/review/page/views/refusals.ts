import type { Group } from "../../../log/summary.ts";
import { get } from "../api.ts";
import { type Child, el, empty, heading, item } from "../dom.ts";
import { filterBar, noRecords, tabs } from "../filters.ts";
import { conversationLink, detailsOf, markButtons, outcomeBadge, subjectOf, timeOf } from "../record.ts";
import { linkTo } from "../route.ts";
import { counted, number } from "../words.ts";

const MOST_SERVICES = 4;

function groupItem({ group, count, skill, services, reasons, latest }: Group) {
  const where = services.length > MOST_SERVICES ? counted(services.length, "service") : services.join(", ");
  const reasonRow = ({ reason, count: alike }: Group["reasons"][number]) =>
    el(
      "li",
      {},
      el("span", { class: "count dim" }, number(alike)),
      el("a", { href: linkTo("decisions", { group, reason }) }, reason || "other reasons"),
    );
  const all = el("a", { href: linkTo("decisions", { group }), "data-open": true }, `All ${number(count)}`);
  return item(
    "panel group",
    el(
      "header",
      {},
      el("b", { class: "size" }, number(count)),
      outcomeBadge(latest),
      el("h2", {}, subjectOf(latest)),
      el("span", { class: "dim" }, `by ${skill} in ${where}`),
      count > 1 && el("span", { class: "actions" }, all),
    ),
    reasons.length > 1 && el("ul", { class: "reasons" }, reasons.map(reasonRow)),
    el(
      "div",
      { class: "example" },
      el(
        "header",
        {},
        el("span", { class: "dim" }, `The latest: ${latest.service} · ${timeOf(latest)}`),
        el("span", { class: "actions" }, conversationLink(latest, count === 1), markButtons(latest)),
      ),
      detailsOf(latest),
    ),
  );
}

export async function refusals(query: URLSearchParams): Promise<Child> {
  const summary = await get("summary", query);
  const { top, total } = summary.groups;
  const nothing = query.size || summary.totals.conversations ? undefined : noRecords();
  return [
    heading("Refusals", "What the guard stopped, or would have. Those of one skill on one tool are shown as one."),
    filterBar(summary),
    tabs("Mode", [
      ["All", { standing: undefined }],
      ["In shadow", { standing: "shadow" }],
      ["Enforced", { standing: "enforced" }],
    ]),
    top.map(groupItem),
    total === 0 && (nothing ?? empty("Nothing was refused", "No skill stepped in within these filters.")),
    total > top.length && el("p", { class: "dim" }, `These are the ${top.length} largest of ${number(total)} groups.`),
  ];
}
