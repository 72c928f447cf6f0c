import type { Call, Hazard } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { hazardsOfStatements } from "../statements/statement.ts";
import { among } from "../tokens/identifiers.ts";
import { leavesOf } from "./arguments.ts";
import { effectsOf, shellOf, takes, toolEffects } from "./effects.ts";
import { isLinkArgument } from "./infer.ts";
import { actionOf, methodOf, statementsBeside, statementsOf } from "./requests.ts";
import { bareKey, routedCall, toolOf, wordsOfTool } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

/** What a call would destroy, publish or change for good, by its command, its statements, its method or its tool's name. */
export const hazardsOf = memo((scene: Scene): Hazard[] => {
  const shell = shellOf(scene);
  // A command does not speak for the other arguments: the tool may be no shell, and ignore it.
  const { sql, graphql } = shell ? statementsBeside(scene, effectsOf(scene).shell) : statementsOf(scene);
  const stated = [...hazardsOfStatements(sql, "database"), ...hazardsOfStatements(graphql, "remote-data")];
  if (shell) return [...shell.hazards, ...stated];
  return stated.length > 0 ? stated : hazardsOfTool(scene, routedCall(scene));
});

function hazardsOfTool(scene: Scene, call: Call): Hazard[] {
  // A tool that has no dry run may ignore the request for one.
  const isDryRun = Object.entries(call.args).some(
    ([key, value]) => bareKey(key) === "dryrun" && value === true && takes(scene, key) !== false,
  );
  if (!effectsOf(scene).destroys || isDryRun) return [];
  const leaves = leavesOf(call);
  const { destroyVerbs, resourceNouns, actionArguments } = vocabulary();
  const name = wordsOfTool(call.name);
  const byDescription = toolEffects(toolOf(scene)).destroys;
  // The name is read first and by itself, so that no argument can talk it round.
  const object = [name, [...name, ...actionOf(call)]]
    .filter((words) => words.some((word) => destroyVerbs.has(word)) || (words === name && byDescription))
    .map((words) => words.findLast((word) => !destroyVerbs.has(word)) ?? "")
    .find((word) => among(resourceNouns, word));
  if (object === undefined) {
    const targets = leaves.flatMap(({ key, text }) => (isLinkArgument(key) || key === "path" ? text : []));
    return methodOf(call) === "delete" ? [{ kind: "remote-data", text: `DELETE ${targets.join(" ")}`, targets }] : [];
  }
  // A tool's last name or id is the thing itself. The others say where it is.
  const named = leaves.filter(({ key }) => !actionArguments.has(key) && key !== "cwd");
  const target = named.findLast(({ key }) => bareKey(key).includes(object) || key === "name") ?? named.at(-1);
  return [
    { kind: "infrastructure", text: `${call.name} ${target?.text ?? ""}`.trim(), targets: target ? [target.text] : [] },
  ];
}
