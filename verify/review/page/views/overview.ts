import type { Dimension } from "../../../log/filter.ts";
import type { Share, Summary } from "../../../log/summary.ts";
import { get } from "../api.ts";
import { bars, INTERVENTIONS, timeline } from "../chart.ts";
import { type Child, el, heading } from "../dom.ts";
import { filterBar, noRecords } from "../filters.ts";
import { linkTo } from "../route.ts";
import { counted, number } from "../words.ts";

const MOST_ROWS = 8;
/** The two short tables stand side by side, and then the two long ones. */
const BREAKDOWNS: Dimension[] = ["service", "release", "tool", "skill"];

function tiles({ totals: { conversations, calls, enforced, shadow }, by }: Summary) {
  const tile = (name: string, label: string, count: number, note: string, href: string) =>
    el("a", { class: `item panel tile ${name}`, href }, label, el("b", {}, number(count)), el("small", {}, note));
  const all = linkTo("decisions", { all: "" });
  return el(
    "div",
    { class: "tiles" },
    tile("", "Conversations", conversations, `in ${counted(by.service.total, "service")}`, all),
    tile("", "Calls", calls, `to ${counted(by.tool.total, "tool")}`, all),
    tile("enforced", "Enforced", enforced, "blocked, held or cleaned", linkTo("refusals", { standing: "enforced" })),
    tile("shadow", "In shadow", shadow, "would have been", linkTo("refusals", { standing: "shadow" })),
  );
}

function breakdown(dimension: Dimension, { top, total }: Summary["by"][Dimension]) {
  const cell = (count: number) => el("td", { class: count ? "count" : "count dim" }, count ? number(count) : "–");
  const row = ({ name, series, enforced, shadow, allowed }: Share) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("a", { class: "item", href: linkTo(undefined, { [dimension]: name }) }, name)),
      el("td", { class: "spark" }, bars(series, INTERVENTIONS)),
      [enforced, shadow, allowed].map(cell),
    );
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, el("h2", {}, `By ${dimension}`)),
    el("td", { class: "spark" }),
    ["Enforced", "Shadow", "Allowed"].map((name) => el("th", { scope: "col", class: "count" }, name)),
  );
  return el(
    "section",
    { class: "panel" },
    el("table", {}, el("thead", {}, head), el("tbody", {}, top.slice(0, MOST_ROWS).map(row))),
    total === 0 && el("p", { class: "dim" }, `No ${dimension} has a decision here.`),
    total > MOST_ROWS && el("p", { class: "dim" }, `and ${counted(total - MOST_ROWS, `more ${dimension}`)}`),
  );
}

export async function overview(query: URLSearchParams): Promise<Child> {
  const summary = await get("summary", query);
  const { totals, by, deletedFiles } = summary;
  const head = [heading("Overview"), filterBar(summary)];
  if (totals.conversations === 0) return [head, noRecords()];
  return [
    head,
    deletedFiles > 0 && el("p", { class: "warning" }, "Older records were deleted to keep a log within its size."),
    tiles(summary),
    timeline(summary.timeline),
    el(
      "div",
      { class: "breakdowns" },
      BREAKDOWNS.map((dimension) => breakdown(dimension, by[dimension])),
    ),
  ];
}
