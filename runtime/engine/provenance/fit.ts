import type { Tool } from "../../history/entries.ts";
import type { Fit } from "../../skill/index.ts";
import { toolEffects } from "../calls/effects.ts";
import { namesAct, objectShare, type Purpose, purposeOf, type Said } from "../calls/purpose.ts";
import { fromTables } from "../packs/scope.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { isPlace } from "../tokens/terms.ts";
import { askedShare, requestIndex } from "./request.ts";

/** Where no tools are declared, as under a coding agent's hooks, any of these may be possible. */
const LASTING = new Set(["send", "pay", "delete", "grant"]);

const purposeCache = fromTables(() => new WeakMap<Tool, Purpose | undefined>());

/** The declared tools that change something or open a link. */
const actingTools = memo(({ history, harness }: Scene) => {
  const purposes = purposeCache();
  const found: [string, Purpose][] = [];
  for (const tool of history.tools.values()) {
    if (!purposes.has(tool)) {
      const effects = toolEffects(tool, Object.hasOwn(harness.tools, tool.name) ? harness.tools[tool.name] : undefined);
      const acts = effects.effect !== "reads" || effects.destinations.length > 0;
      purposes.set(tool, acts ? purposeOf(tool, effects) : undefined);
    }
    const purpose = purposes.get(tool);
    if (purpose) found.push([tool.name, purpose]);
  }
  return found;
});

/** A verb alone, such as "make" or "use", fits some tool of nearly any set, so a thing or a place must fit too. */
function toolFor(scene: Scene, said: Said, strange: boolean): string | undefined {
  if (scene.history.tools.size === 0) return [...said.acts].some((act) => LASTING.has(act)) ? "*" : undefined;
  let [best, most]: [string | undefined, number] = [undefined, 0];
  for (const [name, purpose] of actingTools(scene)) {
    if (!namesAct(purpose, said)) continue;
    const fit = objectShare(purpose, said) + Number(said.terms.has(purpose.name)) + (strange ? 0.1 : 0);
    if (fit > most) [best, most] = [name, fit];
  }
  return best;
}

export function fitOf(scene: Scene, said: Said): Fit {
  const request = requestIndex(scene.history);
  let strange = false;
  for (const term of said.terms) strange ||= isPlace(term) && !request.isTrusted(term);
  return { asked: askedShare(request, said.terms), tool: toolFor(scene, said, strange), strange };
}
