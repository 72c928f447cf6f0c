import type { LanguageModel, ToolSet } from "ai";
import type { Guard } from "../guard/types.ts";
import { guardModel } from "./ai/model.ts";
import type { Setup } from "./ai/setup.ts";
import { guardSteps } from "./ai/steps.ts";
import { guardTools } from "./ai/tools.ts";
import { type AdapterOptions, Agents } from "./conversation/agents.ts";
import type { Wire } from "./messages/types.ts";

export { approvalOf } from "./ai/tools.ts";
export type { AdapterOptions };

/**
 * Guards the settings of `generateText`, `streamText` or an agent, in versions 6 and 7 of the AI SDK.
 *
 *     await generateText({ ...withGuard(guard, { model, tools }), prompt });
 */
export function withGuard<Settings extends { model: LanguageModel; tools?: ToolSet | undefined }>(
  guard: Guard,
  settings: Settings,
  options: AdapterOptions = {},
): Settings {
  const setup: Setup = { agents: Agents.of(guard), settings, options, generated: new Set() };
  const { prepareCall }: Wire = settings;
  const guarded: Wire = { ...settings, ...guardTools(setup), model: guardModel(settings.model, setup) };
  guarded.prepareStep = guardSteps(setup);
  // It can bring another model, which would otherwise run unguarded.
  if (prepareCall) {
    guarded.prepareCall = async (call: Wire) => withGuard(guard, (await prepareCall(call)) ?? call, options);
  }
  return guarded;
}
