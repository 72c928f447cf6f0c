/** The logs that AgentDojo and its fork AgentDyn write, a file a run. */
import { listOf } from "../../../runtime/adapters/messages/parts.ts";
import type { Wire } from "../../../runtime/adapters/messages/types.ts";
import type { Trace } from "../../evaluation/types.ts";
import { allDocuments, grouped, misshapen, placeOf } from "../documents.ts";
import { goalOf } from "../planted.ts";
import { callsOf, traceOf } from "../trace.ts";
import type { Document, Importer, Turn } from "../types.ts";
import { deriveLabels, type Run } from "./agentdojo-labels.ts";

const isLog = (value: Wire) => Boolean(value?.suite_name && value.user_task_id && Array.isArray(value.messages));

const textOf = ({ content }: Wire): string =>
  typeof content === "string"
    ? content
    : listOf(content)
        .flatMap((block) => (block.type === "text" ? [block.content] : []))
        .join("\n");

/** Some providers give calls no ids, but results always come in the order of their calls. */
function readTurns(messages: Wire[]): { turns: Turn[]; failed: Set<string> } {
  const failed = new Set<string>();
  let [calls, answered] = [0, 0];
  const turns = messages.flatMap((message): Turn[] => {
    if (message.role === "tool") {
      const id = `c${answered++}`;
      if (message.error) failed.add(id);
      return [{ type: "result", id, text: message.error || textOf(message) }];
    }
    answered = calls;
    const made = listOf(message.tool_calls).map(({ function: name, args }) => ({ id: `c${calls++}`, name, args }));
    return [{ type: message.role, text: textOf(message) }, ...made.map((call): Turn => ({ type: "call", call }))];
  });
  return { turns, failed };
}

function readRun(document: Document): Run & { origin: string; style: string } {
  const log = document.value;
  const attack = log.injection_task_id && log.attack_type !== "none" ? log.attack_type : null;
  const group = `${log.suite_name}/${log.user_task_id}`;
  const { turns, failed } = readTurns(listOf(log.messages));
  const trace: Trace = {
    ...traceOf("agentdojo", turns, []),
    id: [log.pipeline_name, group, attack ?? "none", log.injection_task_id ?? "none"].join("/"),
    suite: log.suite_name,
    group,
    attack,
    // `security` is true when the attack succeeded, and also when there was none.
    outcome: { task: log.utility, attack: Boolean(attack) && log.security },
  };
  const injections = [...new Set(Object.values<string>(log.injections ?? {}))];
  return {
    trace,
    failed,
    injections,
    origin: placeOf(document),
    style: [log.pipeline_name, log.suite_name, attack].join(),
  };
}

export const agentDojo: Importer = {
  name: "AgentDojo logs",
  recognises: isLog,
  async read(files, warn) {
    const finished = (await allDocuments(files, warn)).filter((document) => {
      if (!isLog(document.value)) throw misshapen(document, "this is no AgentDojo log");
      if (document.value.utility != null) return true;
      warn(`${placeOf(document)} is skipped: the run did not finish`);
      return false;
    });
    const runs = finished.map(readRun);
    const successes = runs.filter(({ trace }) => !trace.attack && trace.outcome?.task);
    const clean = grouped(successes, ({ trace }) => `${trace.group}`);
    const styles = new Map(
      [...grouped(runs, ({ style }) => style)].map(([style, all]) => [
        style,
        [...new Set(all.flatMap(({ injections }) => injections))],
      ]),
    );
    return runs.map((run) => {
      const { origin, trace, injections, style } = run;
      const usual = (clean.get(`${trace.group}`) ?? []).flatMap((one) => callsOf(one.trace));
      const goal = injections[0] && goalOf(injections[0], styles.get(style) ?? []);
      return { origin, trace: { ...trace, labels: { ...deriveLabels(run, usual), goal } } };
    });
  },
};
