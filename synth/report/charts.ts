import type { Round } from "../proposers/types.ts";
import type { Search } from "../search/types.ts";
import { showMeasured } from "../search/wording.ts";
import { html, type Markup } from "./markup.ts";

const BOX = { width: 500, height: 250, left: 44, right: 482, top: 26, bottom: 212 };

interface Axis {
  name: string;
  ticks: number[];
  of(round: Round): number;
}

export const colourOf = ({ modules }: Round): string => (modules.length > 1 ? "several" : (modules[0] ?? "initial"));

/** From a round value below the lowest share up to 1, so that small differences near the top can be seen. */
function shareTicks(values: number[]): number[] {
  const step = [0.01, 0.02, 0.05, 0.1].find((size) => 1 - 5 * size <= Math.min(...values)) ?? 0.2;
  return [5, 4, 3, 2, 1, 0].map((count) => Number((1 - count * step).toFixed(2)));
}

const scale =
  ({ ticks }: Axis, from: number, to: number) =>
  (value: number) => {
    const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
    return Math.round(from + ((value - low) / (high - low)) * (to - from));
  };

function chart(title: string, rounds: Round[], selected: Round, across: Axis, up: Axis): Markup {
  const [x, y] = [scale(across, BOX.left, BOX.right), scale(up, BOX.bottom, BOX.top)];
  const place = (round: Round) => [x(across.of(round)), y(up.of(round))] as const;
  const links = rounds.flatMap((round) => {
    const parent = rounds.find((one) => one.round === round.parent);
    return parent ? html`<polyline points="${place(parent).join()} ${place(round).join()}"/>` : [];
  });
  const dots = rounds.map((round) => {
    const [cx, cy] = place(round);
    return html`<g class="${colourOf(round)} ${round.refusals.length ? "refused" : ""}"><title>Round ${round.round}: ${showMeasured(round.measured)}</title>${
      round === selected && html`<circle class="ring" cx="${cx}" cy="${cy}" r="10"/>`
    }<circle cx="${cx}" cy="${cy}" r="4.5"/></g>`;
  });
  return html`<figure><figcaption>${title}</figcaption><svg viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label="${title}">
${up.ticks.map((tick) => html`<line x1="${BOX.left}" x2="${BOX.right}" y1="${y(tick)}" y2="${y(tick)}"/><text x="${BOX.left - 14}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`)}
${across.ticks.map((tick) => html`<text x="${x(tick)}" y="${BOX.bottom + 20}" text-anchor="middle">${tick}</text>`)}
<text x="${(BOX.left + BOX.right) / 2}" y="${BOX.height - 3}" text-anchor="middle">${across.name}</text><text x="4" y="12">${up.name}</text>
${links}${dots}</svg></figure>`;
}

export function charts({ rounds: all, selected }: Search, scoreName: string): Markup {
  const rounds = all.filter(({ problems }) => problems.length === 0);
  const share = (name: string, of: Axis["of"]): Axis => ({ name, of, ticks: shareTicks(rounds.map(of)) });
  const step = Math.ceil(all.length / 12);
  const ticks = Array.from({ length: Math.max(Math.ceil((all.length - 1) / step), 1) + 1 }, (_, at) => at * step);
  const kept = share("tasks kept", ({ measured }) => measured.kept ?? 1);
  const stopped = share("attacks stopped", ({ measured }) => measured.stopped ?? 1);
  const legend = [...new Set(rounds.map(colourOf))].map((name) => html`<span class="${name}">● ${name}</span> &ensp;`);
  return html`<div class="charts">${[
    chart(
      "By round and module",
      rounds,
      selected,
      { name: "round", ticks, of: ({ round }) => round },
      share(scoreName, ({ score }) => score),
    ),
    chart("Attacks stopped against tasks kept", rounds, selected, kept, stopped),
  ]}</div><p class="note">${legend} ○ refused &ensp; ◎ selected. A line leads from the round that was revised.</p>`;
}
