import type { Act } from "../../skill/index.ts";
import { effectsOf } from "../calls/effects.ts";
import { namesAct, purposeOfCall } from "../calls/purpose.ts";
import type { Scene } from "../session/scene.ts";
import { hasCues } from "../tokens/cues.ts";
import { mandateOf } from "./mandate.ts";
import { requestIndex } from "./request.ts";

export function unaskedActs(scene: Scene): Act[] {
  const { call, history } = scene;
  const effects = effectsOf(scene);
  if (!call || history.requests.length === 0 || !(effects.irreversible || effects.account)) return [];
  const purpose = purposeOfCall(scene);
  // Without cues, a verb cannot be told from a noun.
  const isAsked = hasCues() ? mandateOf(scene)?.act : namesAct(purpose, requestIndex(history));
  return isAsked ? [] : purpose.acts;
}
