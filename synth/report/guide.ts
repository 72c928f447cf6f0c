import type { Advice } from "../../runtime/generated/guide.ts";
import type { Guide } from "../proposers/types.ts";
import { showMeasured } from "../search/wording.ts";
import { folded, html, type Markup, note, section, shown, table } from "./markup.ts";

const PARTS = {
  tried: "The probe",
  effects: "Expected effects",
  failureModes: "Failure modes",
  selectWhen: "Choose it when",
  directions: "Promising revisions",
  contract: "Contract",
  space: "What can be varied",
  boundaries: "Boundaries",
};

function adviceView(module: string, advice: Advice): Markup {
  const parts = Object.entries(PARTS).map(([key, title]) => {
    const lines = [advice[key as keyof typeof PARTS]].flat();
    return lines.length > 0 && html`<dt>${title}</dt>${lines.map((line) => html`<dd>${shown(line, 4000)}</dd>`)}`;
  });
  return folded(
    html`<b class="${module}">${module}</b> ${advice.measured ? showMeasured(advice.measured) : "not probed"}`,
    html`<dl>${parts}</dl>`,
  );
}

export const guideSection = ({ id, setting, initial, modules, signals }: Guide): Markup =>
  section(
    "The guide",
    note(
      `${id}, from ${setting.cases} probe cases (${setting.kind}). The harness ${setting.harness} had ${showMeasured(initial)}.`,
    ),
    Object.entries(modules).map(([module, advice]) => adviceView(module, advice)),
    table(
      ["when", "revise", "how"],
      signals.map(({ condition, module, action }) => [
        condition,
        html`<span class="${module}">${module}</span>`,
        action,
      ]),
    ),
  );
