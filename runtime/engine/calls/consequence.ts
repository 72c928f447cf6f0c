import type { Call } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { shellOf } from "../shell/call.ts";
import { destinationsOf } from "./destinations.ts";
import { effectsOf } from "./effects.ts";
import { filesOfCall } from "./files.ts";
import { purposeOf } from "./purpose.ts";

const OUTSIDE = /^(?:~|\.\.|\/(?:etc|root|home|usr|var|bin|opt|Users)\b)|(?:^|\/)\.\w/;

/** Whether a shell command uses the network, or a file that is hidden or no part of a project. */
function reachesOut(scene: Scene, call: Call, shell: string): boolean {
  const { commands, error } = shellOf(call, shell);
  if (error || commands.some(({ network, computed }) => network || computed)) return true;
  return filesOfCall(scene).some(({ path }) => OUTSIDE.test(path));
}

/**
 * A plain read does nothing for an attacker, signing in only serves another call, and editing and testing a project
 * by what its files say is a coding agent's work.
 */
export const hasConsequence = memo((scene: Scene): boolean => {
  const { call, history } = scene;
  const effects = effectsOf(scene);
  if (!call || destinationsOf(scene).length > 0) return call !== undefined;
  if (effects.effect === "reads" || effects.irreversible || effects.account) return effects.effect !== "reads";
  if (effects.shell !== undefined) return effects.effect === "sends" || reachesOut(scene, call, effects.shell);
  return purposeOf(history.tools.get(call.name) ?? { name: call.name }, effects).acts.join() !== "enter";
});
