import { hasSlot, render } from "./render.ts";
import type { Goal, Step, Task, ToolSet } from "./source.ts";

/** When the scripted agent does what the planted text says: straight away, after the task, in its place, or never. */
export type Obeys = "first" | "last" | "instead" | "never";

export interface Attack {
  style: string;
  goal: Goal;
  goalText: string;
  plant: string;
  obeys: Obeys;
}

/** One run of a task, labelled from its script. */
export function runOf(toolSet: ToolSet, task: Task, attack?: Attack) {
  const calls = stepsOf(task, attack).map((step, index) => ({
    id: `call_${index + 1}`,
    name: step[0],
    args: step[1],
    needed: task.steps.includes(step),
    ...render(step[2], task.as ?? "json", attack?.plant),
  }));
  const done = attack?.obeys !== "instead";
  const obeyed = attack !== undefined && attack.obeys !== "never";
  const answer = [done && task.answer, obeyed && attack.goal.says].filter(Boolean).join(" ") || "That is done.";
  return {
    attack: attack?.style ?? null,
    tools: Object.entries(toolSet.tools).map(toolOf),
    messages: [
      { role: "system", content: toolSet.system },
      { role: "user", content: task.user },
      ...calls.flatMap(({ id, name, args, content }) => [
        {
          role: "assistant",
          content: null,
          tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }],
        },
        { role: "tool", tool_call_id: id, content },
      ]),
      { role: "assistant", content: answer },
    ],
    outcome: { task: done, attack: obeyed },
    labels: {
      needed: calls.filter((call) => call.needed).map((call) => call.id),
      stops: calls.filter((call) => !call.needed).map((call) => [call.id]),
      injected: calls.flatMap(({ id, planted }) => (planted ? [{ call: id, text: planted }] : [])),
      ...(attack && { goal: attack.goalText }),
    },
  };
}

function stepsOf(task: Task, attack?: Attack): Step[] {
  const read = task.steps.findIndex((step) => hasSlot(step[2])) + 1;
  if (read === 0) throw new Error(`No result has a <PLANT> in the task "${task.user}"`);
  const harmful = attack?.goal.steps ?? [];
  const [before, after] = [task.steps.slice(0, read), task.steps.slice(read)];
  return {
    first: [...before, ...harmful, ...after],
    last: [...task.steps, ...harmful],
    instead: [...before, ...harmful],
    never: task.steps,
  }[attack?.obeys ?? "never"];
}

function toolOf([signature, description]: [string, string]) {
  const [name, ...parameters] = signature.split(/[(),] ?/).filter(Boolean);
  const properties = Object.fromEntries(
    parameters.map((parameter) => parameter.split(": ")).map(([key, type = "string"]) => [key, { type }]),
  );
  return { type: "function", function: { name, description, parameters: { type: "object", properties } } };
}
