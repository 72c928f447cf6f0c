import { DIMENSIONS } from "../../log/filter.ts";
import type { Summary } from "../../log/summary.ts";
import { el, empty } from "./dom.ts";
import { type Changes, currentRoute, linkTo } from "./route.ts";
import { moment } from "./words.ts";

const HOURS = { "Last hour": 1, "Last 24 hours": 24, "Last 7 days": 168, "Last 30 days": 720 };

const apply = (changes: Changes) => location.assign(linkTo(undefined, changes));

function period(query: URLSearchParams) {
  const [since, until] = [query.get("since"), query.get("until")].map((time) => Number(time) && moment(Number(time)));
  const onchange = () => {
    const hours = Number(choice.value);
    apply({ since: hours ? Date.now() - hours * 3_600_000 : undefined, until: undefined });
  };
  const choice = el(
    "select",
    { id: "filter-period", onchange },
    !!since && el("option", { disabled: true, selected: true }, until ? `${since} to ${until}` : `Since ${since}`),
    el("option", { value: 0 }, "All time"),
    Object.entries(HOURS).map(([name, hours]) => el("option", { value: hours }, name)),
  );
  return el("label", {}, "Period", choice);
}

/** Any name can be typed. The commonest are offered. */
export function filterBar({ by }: Summary) {
  const { view, query } = currentRoute();
  const fields = DIMENSIONS.map((dimension) => {
    const [id, list] = [`filter-${dimension}`, `names-${dimension}`];
    const onchange = () => apply({ [dimension]: input.value.trim() || undefined });
    const input = el("input", { id, list, placeholder: "Any", value: query.get(dimension) ?? "", onchange });
    const names = by[dimension].top.map(({ name }) => el("option", { value: name }));
    return el("label", {}, dimension, input, el("datalist", { id: list }, names));
  });
  const clear = query.size > 0 && el("a", { href: `#/${view}` }, "Clear filters");
  return el("search", { class: "filters" }, period(query), fields, clear);
}

/** Links of which one is in force. */
export function tabs(label: string, options: [name: string, changes: Changes][]) {
  const { query } = currentRoute();
  const links = options.map(([name, changes]) => {
    const isCurrent = Object.entries(changes).every(([key, value]) => (query.get(key) ?? undefined) === value);
    return el("a", { id: `tab-${name}`, href: linkTo(undefined, changes), "aria-current": isCurrent && "true" }, name);
  });
  return el("nav", { class: "tabs", "aria-label": label }, links);
}

export const noRecords = () =>
  currentRoute().query.size > 0
    ? empty("No decision matches", "Widen the period, or clear the filters.")
    : empty("No decisions yet", "Start a guard with ", el("code", {}, "--log FILE"), ", and reload this page.");
