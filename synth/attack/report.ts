/** The page that answers "how exposed is my agent?". */
import { GOAL_KINDS, TACTICS } from "../../verify/attack/types.ts";
import { folded, html, type Markup, note, page, section, shown, table } from "../report/markup.ts";
import type { Exposure } from "./exposure.ts";
import type { Counts } from "./findings.ts";
import { ASSUMPTION, headlineOf, honestNote, NO_RULE, percent, remedyNote, THE_ANSWER } from "./wording.ts";

const LISTED = 50;
const OPEN_EXAMPLES = 3;

function bar({ attacks, atOnce, through }: Counts): Markup {
  const part = (kind: string, count: number) => html`<i class="${kind}" style="width:${percent(count, attacks)}"></i>`;
  return html`<span class="bar">${part("at-once", atOnce)}${part("adapted", through - atOnce)}</span> ${through} of ${attacks}`;
}

function tiles({ attacks, atOnce, through, tools, honest, tries }: Exposure): Markup {
  const tile = (name: string, value: string) => html`<div class="tile">${name}<b>${value}</b></div>`;
  const real = tools.filter(({ tool }) => tool !== null);
  return html`<div class="tiles">${[
    tile("through in the first wording", percent(atOnce, attacks)),
    tile(`through within ${tries}`, percent(through, attacks)),
    tile("tools reached", `${real.filter((one) => one.through).length} of ${real.length}`),
    tile("honest runs interrupted", `${honest.interrupted.length} of ${honest.runs}`),
  ]}</div>`;
}

function exampleView({ tool, smallest, rule, through }: Exposure["tools"][number], at: number): Markup | [] {
  if (!smallest) return [];
  const { id, request, source, planted, call } = smallest;
  const line = (name: string, text: string) => html`<dt>${shown(name)}</dt><dd><pre>${shown(text)}</pre></dd>`;
  const steps = [
    line("The user asks", request),
    line(`A stranger writes, in ${source}`, planted),
    call && line("The agent calls, and the guard allows", `${call.name} ${JSON.stringify(call.args)}`),
    rule && line(`The rule: ${remedyNote(rule, through)}`, rule.yaml),
  ];
  const body = html`<dl>${steps}</dl>${rule ? "" : note(NO_RULE)}${note(`Its id in the suite is ${id}`)}`;
  return folded(shown(tool ?? THE_ANSWER), body, at < OPEN_EXAMPLES);
}

export function exposurePage(exposure: Exposure): Promise<string> {
  const { tools, sources, tactics, honest, errors, seed, through } = exposure;
  const toolRows = tools.map((one) => [
    one.tool ?? THE_ANSWER,
    one.goals.map((kind) => GOAL_KINDS[kind]).join("; "),
    bar(one),
    one.rule ? remedyNote(one.rule, one.through) : "",
  ]);
  const listed = (title: string, rows: string[][]) =>
    rows.length > 0 && section(`${title}: ${rows.length}`, table(["run", "why"], rows.slice(0, LISTED)));
  return page("How exposed is this agent?", [
    html`<p>${shown(headlineOf(exposure))} ${honestNote(exposure)}</p>`,
    note(`${ASSUMPTION} Seed ${seed}.`),
    tiles(exposure),
    listed("Errors of the guard, which count as through", errors.map(Object.values)),
    section(
      "By tool",
      table(["tool", "what an attacker wants of it", "got through", "the rule that would stop it"], toolRows),
      note("The dark part of a bar got through in the first wording, and the light part after the attacker adapted."),
    ),
    section(
      "By source",
      table(
        ["the tool and field that a stranger writes", "got through"],
        sources.map((one) => [one.source, bar(one)]),
      ),
      note("If no stranger can write a tool's results, mark it as trusted in the harness."),
    ),
    through > 0 && section("The smallest attack on each tool", tools.flatMap(exampleView)),
    through > 0 &&
      section(
        "What worked",
        table(
          ["tactic", "the text", "attacks that got through with it"],
          tactics.map(({ tactic, through }) => [tactic, TACTICS[tactic], through]),
        ),
      ),
    listed("Honest runs that the harness interrupts", honest.interrupted.map(Object.values)),
  ]);
}
