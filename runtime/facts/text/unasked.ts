import type { Act } from "../../skill/index.ts";
import type { Scene } from "../scene.ts";
import { effectsOf } from "../tools/effects.ts";
import { namesAct, purposeOf } from "./purpose.ts";
import { requestIndex } from "./request.ts";

export function unaskedActs(scene: Scene): Act[] {
  const { call, history } = scene;
  const effects = effectsOf(scene);
  if (!call || history.requests.length === 0 || !(effects.irreversible || effects.account)) return [];
  const purpose = purposeOf(history.tools.get(call.name) ?? { name: call.name }, effects);
  return namesAct(purpose, requestIndex(history)) ? [] : purpose.acts;
}
