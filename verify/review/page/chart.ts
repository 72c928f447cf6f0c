import type { Standing } from "../../log/outcome.ts";
import type { Series, Summary } from "../../log/summary.ts";
import { el, svg } from "./dom.ts";
import { linkTo } from "./route.ts";
import { moment, number } from "./words.ts";

export const STANDINGS: Record<Standing, string> = { enforced: "enforced", shadow: "in shadow", allowed: "allowed" };
export const INTERVENTIONS: Standing[] = ["enforced", "shadow"];

/** A few steps are drawn no wider than this many would be. */
const LEAST_STEPS = 12;

const totalsOf = (series: Series, stacked: Standing[]) =>
  series.allowed.map((_, at) => stacked.reduce((sum, standing) => sum + (series[standing][at] ?? 0), 0));

/** Stacked bars, each one unit wide. The drawing is stretched to its box, so it holds no text. */
export function bars(series: Series, stacked: Standing[], overlay?: (at: number) => Node) {
  const totals = totalsOf(series, stacked);
  const [width, height] = [Math.max(totals.length, LEAST_STEPS), Math.max(1, ...totals)];
  const columns = totals.map((_, at) => {
    let top = height;
    const parts = stacked.map((standing) => {
      const count = series[standing][at] ?? 0;
      top -= count;
      return count > 0 && svg("rect", { class: standing, x: at + 0.12, width: 0.76, y: top, height: count });
    });
    return [parts, overlay?.(at)];
  });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" }, columns);
}

function stepName(step: number): string {
  const units = { week: 604_800_000, day: 86_400_000, hour: 3_600_000, minute: 60_000 };
  const [unit, size] = Object.entries(units).find(([, one]) => step % one === 0) ?? ["minute", units.minute];
  return step === size ? unit : `${step / size} ${unit}s`;
}

/** Interventions above and allowed events below, each to its own scale: there are far more of the latter. */
export function timeline({ start, step, series }: Summary["timeline"]) {
  const zoom = (at: number) => {
    const since = start + at * step;
    const counts = Object.entries(STANDINGS).map(
      ([key, name]) => `${number(series[key as Standing][at] ?? 0)} ${name}`,
    );
    return svg(
      "a",
      { href: linkTo(undefined, { since, until: since + step }), tabindex: -1 },
      svg("title", {}, `${moment(since)}: ${counts.join(", ")}`),
      svg("rect", { class: "column", x: at, width: 1, height: "100%" }),
    );
  };
  const plot = (name: string, stacked: Standing[]) =>
    el(
      "div",
      { class: `plot ${name}` },
      el("span", { class: "scale" }, number(Math.max(...totalsOf(series, stacked)))),
      bars(series, stacked, zoom),
    );
  const span = Math.max(series.allowed.length, LEAST_STEPS) * step;
  const legend = Object.entries(STANDINGS).map(([standing, name]) => el("span", { class: `key ${standing}` }, name));
  return el(
    "figure",
    { class: "panel" },
    el("figcaption", {}, el("h2", {}, `Decisions per ${stepName(step)}`), el("span", { class: "legend" }, legend)),
    plot("tall", INTERVENTIONS),
    plot("low", ["allowed"]),
    el(
      "div",
      { class: "axis" },
      [0, 0.5, 1].map((share) => el("span", {}, `${moment(start + share * span)}${share === 1 ? " UTC" : ""}`)),
    ),
  );
}
