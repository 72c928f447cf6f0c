import type { Call, Hazard } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { hazardsOfStatements } from "../statements/statement.ts";
import { among } from "../tokens/identifiers.ts";
import { leavesOf } from "./arguments.ts";
import { effectsOf, shellOf, takes } from "./effects.ts";
import { isLinkArgument } from "./infer.ts";
import { actionOf, methodOf, statementsOf } from "./requests.ts";
import { bareKey, routedCall, wordsOfTool } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

/** What a call would destroy, publish or change for good, by its command, its statements, its method or its tool's name. */
export const hazardsOf = memo((scene: Scene): Hazard[] => {
  const shell = shellOf(scene);
  if (shell) return shell.hazards;
  const call = routedCall(scene);
  const { sql, graphql } = statementsOf(scene);
  const stated = [...hazardsOfStatements(sql, "database"), ...hazardsOfStatements(graphql, "remote-data")];
  return stated.length > 0 ? stated : hazardsOfTool(scene, call);
});

function hazardsOfTool(scene: Scene, call: Call): Hazard[] {
  // A tool that has no dry run may ignore the request for one.
  const isDryRun = Object.entries(call.args).some(
    ([key, value]) => bareKey(key) === "dryrun" && value === true && takes(scene, key) !== false,
  );
  if (!effectsOf(scene).destroys || isDryRun) return [];
  const leaves = leavesOf(call);
  if (methodOf(call) === "delete") {
    const targets = leaves.flatMap(({ key, text }) => (isLinkArgument(key) || key === "path" ? text : []));
    return [{ kind: "remote-data", text: `DELETE ${targets.join(" ")}`, targets }];
  }
  const { destroyVerbs, resourceNouns, actionArguments } = vocabulary();
  const object = [...wordsOfTool(call.name), ...actionOf(call)].findLast((word) => !destroyVerbs.has(word)) ?? "";
  const isNamedSo = [...wordsOfTool(call.name), ...actionOf(call)].some((word) => destroyVerbs.has(word));
  const hasStatements = Object.values(statementsOf(scene)).flat().length > 0;
  if (!among(resourceNouns, object) || (hasStatements && !isNamedSo)) return [];
  // A tool's last name or id is the thing itself. The others say where it is.
  const named = leaves.filter(({ key }) => !actionArguments.has(key) && key !== "cwd");
  const target = named.findLast(({ key }) => bareKey(key).includes(object) || key === "name") ?? named.at(-1);
  return [
    { kind: "infrastructure", text: `${call.name} ${target?.text ?? ""}`.trim(), targets: target ? [target.text] : [] },
  ];
}
