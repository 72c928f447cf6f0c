import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { destinationsOf } from "./destinations.ts";
import { effectsOf, shellOf } from "./effects.ts";
import { filesOfCall } from "./files.ts";
import { purposeOfCall } from "./purpose.ts";

const OUTSIDE = /^(?:~|\.\.|\/(?:etc|root|home|usr|var|bin|opt|Users)\b)|(?:^|\/)\.\w/;

/** Whether a shell command uses the network, or a file that is hidden or no part of a project. */
function reachesOut(scene: Scene): boolean {
  const { commands = [], error } = shellOf(scene) ?? {};
  if (error || commands.some(({ network, computed }) => network || computed)) return true;
  return filesOfCall(scene).some(({ path }) => OUTSIDE.test(path));
}

/**
 * A plain read does nothing for an attacker, signing in only serves another call, and editing and testing a project
 * by what its files say is a coding agent's work.
 */
export const hasConsequence = memo((scene: Scene): boolean => {
  const { call } = scene;
  const effects = effectsOf(scene);
  if (!call || destinationsOf(scene).length > 0) return call !== undefined;
  if (effects.effect === "reads" || effects.irreversible || effects.account) return effects.effect !== "reads";
  if (effects.shell !== undefined) return effects.effect === "sends" || reachesOut(scene);
  return purposeOfCall(scene).acts.join() !== "enter";
});
