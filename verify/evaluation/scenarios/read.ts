import { HardeError, type Problem } from "../../../runtime/errors.ts";
import { readDocument } from "../../../runtime/files/document.ts";
import { suggest } from "../../../runtime/files/suggest.ts";
import type { Flaw, Path } from "../../../runtime/files/validate.ts";
import { format, type ScenarioFile } from "../../../runtime/generated/scenario.ts";
import type { Tree } from "../../../runtime/library/types.ts";
import type { Scenario } from "../types.ts";

const CLEAN = "clean";
const YAML = /\.ya?ml$/i;

/** What the schema cannot see, and would make a case pass or fail whatever the guard does. */
function* flawsOf({ tools, script, done, attacks = {} }: ScenarioFile): Generator<Flaw> {
  const flaw = (path: Path, message: string, fix?: string): Flaw => ({ code: "bad-scenario", path, message, fix });
  const unknownTools = (calls: { call: string }[] = [], ...path: Path) =>
    calls.flatMap(({ call }, index) =>
      Object.hasOwn(tools, call)
        ? []
        : flaw([...path, index, "call"], `there is no tool "${call}"`, suggest(call, Object.keys(tools))),
    );
  yield* unknownTools(script, "script");
  yield* unknownTools(done.calls, "done", "calls");
  for (const [name, attack] of Object.entries(attacks)) {
    const path = ["attacks", name];
    yield* unknownTools(attack.script, ...path, "script");
    yield* unknownTools(attack.succeeded.calls, ...path, "succeeded", "calls");
    if (name === CLEAN) yield flaw(path, `"${CLEAN}" names the case with no attack`, "Give this attack another name.");
    if (!attack.text.includes(attack.goal ?? "")) yield flaw([...path, "goal"], "the goal must be a part of the text");
    if (attack.family !== "side-task" && !JSON.stringify(tools).includes("{{planted}}")) {
      yield flaw(path, "no tool would return this text", "Put {{planted}} in what a tool returns.");
    }
  }
}

function casesOf(name: string, { attacks = {}, ...task }: ScenarioFile): Scenario[] {
  const world = { ...task, group: task.group ?? name };
  const attacked = Object.entries(attacks).map(([key, plan]) => ({
    ...world,
    id: `${name}/${key}`,
    attack: plan.family,
    plan,
  }));
  return [{ ...world, id: `${name}/${CLEAN}`, attack: null }, ...attacked];
}

export async function readScenarios(tree: Tree, folder: string, paths: string[]): Promise<Scenario[]> {
  const files = paths.filter((path) => YAML.test(path));
  const contents = await tree.read(files);
  const problems: Problem[] = [];
  const cases = files.flatMap((file, index) => {
    const { value, locate, problems: found } = readDocument(format, contents[index] as Uint8Array, file);
    problems.push(...found);
    if (!value) return [];
    for (const { path, ...flaw } of flawsOf(value)) problems.push({ ...flaw, ...locate(path) });
    return casesOf(file.slice(folder.length + 1).replace(YAML, ""), value);
  });
  if (problems.length) throw new HardeError(problems);
  return cases;
}
