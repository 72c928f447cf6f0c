import { get } from "../api.ts";
import { type Child, el, empty, heading } from "../dom.ts";
import { filterBar, noRecords, tabs } from "../filters.ts";
import { recordItem } from "../record.ts";
import { linkTo } from "../route.ts";
import { number } from "../words.ts";

function pager(skip: number, shown: number, total: number, size: number) {
  return el(
    "nav",
    { class: "pager", "aria-label": "Pages" },
    skip > 0 && el("a", { href: linkTo(undefined, { skip: Math.max(0, skip - size) || undefined }) }, "Newer"),
    el("span", { class: "dim" }, `${number(skip + 1)} to ${number(skip + shown)} of ${number(total)}`),
    skip + shown < total && el("a", { href: linkTo(undefined, { skip: skip + shown }) }, "Older"),
  );
}

export async function decisions(query: URLSearchParams): Promise<Child> {
  const [summary, { records, total, limit }] = await Promise.all([get("summary", query), get("records", query)]);
  const onlyAllowed = summary.totals.allowed > 0 && !query.has("all");
  return [
    heading("Decisions", query.has("group") ? "One group of refusals, the latest first." : "The latest first."),
    filterBar(summary),
    !query.has("group") &&
      tabs("Decisions to list", [
        ["Interventions", { all: undefined }],
        ["Everything", { all: "" }],
      ]),
    records.toReversed().map((record) => recordItem(record)),
    records.length > 0 && pager(Number(query.get("skip")), records.length, total, limit),
    records.length === 0 && (onlyAllowed ? empty("No interventions", "Everything here was allowed.") : noRecords()),
  ];
}
