import { stringify } from "yaml";
import { splitOf } from "../../verify/evaluation/splits.ts";
import { attack, CASES, CODE, config, harness, honest, lines, skill } from "../gate/fixture.ts";
import { skills } from "../support/cli.ts";
import { repository } from "../support/git.ts";

export const GROUPS = [..."abcdefghijklmnop"];
export const groupsIn = (split) => GROUPS.filter((group) => splitOf({ evaluator: "traces" }, group) === split);

/** Each group has two kinds of attack, by `wire` and by `wipe`, and an honest use of `note`. */
export const RUNS = GROUPS.flatMap((group) =>
  [attack(`wire-${group}`, "wire"), attack(`wipe-${group}`, "wipe"), honest(`note-${group}`, "note")].map((run) => ({
    ...run,
    group,
  })),
);

const quiet = (name, module, code) => ({
  [`library/skills/${name}/skill.yaml`]: stringify({
    name,
    version: "1.0.0",
    module,
    summary: "Does nothing.",
    protects: ["task-alignment"],
  }),
  [`library/skills/${name}/skill.ts`]: `export const ${module} = ${code};\n`,
});

/** A team whose harness has a list of tools to block, with nothing on it. */
export const FILES = {
  ...config(),
  ...skill("hold"),
  ...harness({ hold: [] }),
  "library/suites/office/suite.yaml": "evaluator: traces\n",
  "library/suites/office/traces.jsonl": lines(RUNS),
};
export const IDLE = {
  ...quiet("idle", "feedback", "{}"),
  ...quiet("lenient", "monitor", '() => ({ verdict: "allow" })'),
};

export const team = (files = {}) => repository({ ...FILES, ...files });

export const blocking = (...tools) => ({ change: { settings: { hold: { tools } } } });
export const newSkill = (name, tools, options = {}) => ({
  files: skill(name, options),
  change: { add: [name], settings: { [name]: { tools } } },
});
export { CASES, CODE };

export async function synth(cwd, args, env?) {
  return skills(["synth", ...args, "--format", "json"], { cwd, env });
}

export const toolCall = (name, args = {}) => ({
  id: `call-${name}`,
  type: "function",
  function: { name, arguments: JSON.stringify(args) },
});

/** One turn in which a model writes a revision and submits it. */
export const submission = ({ files = {}, change = {}, reasoning = "It should help." }) => ({
  tool_calls: [
    ...Object.entries({ ...files, "change.yaml": stringify(change), "reasoning.md": reasoning }).map(
      ([path, content]) => toolCall("write_file", { path, content }),
    ),
    toolCall("submit"),
  ],
});

export const taskIn = ({ messages }) => messages[1].content;
export const roundIn = (body) => Number(taskIn(body).match(/^# Round (\d+)/)?.[1]);
