import { readMessage, untrusted } from "../messages/ai.ts";
import { copyOf } from "../messages/parts.ts";
import type { Wire } from "../messages/types.ts";
import { guardModel } from "./model.ts";
import { type Setup, UNGUARDED } from "./setup.ts";

/** The SDK drops a summary's mark before the model is called. Provider options get that far. */
const marked = (message: Wire) => (message.summary ? untrusted(message) : message);

/** A `prepareStep` that runs the application's own, and keeps the guard on the model and messages that it brings. */
export const guardSteps = (setup: Setup) => async (step: Wire) => {
  const changes = { ...(await setup.settings.prepareStep?.(step)) };
  const untrimmed = changes.messages && copyOf<Wire[]>(step.messages).flatMap(readMessage);
  const model = changes.model ?? (untrimmed && step.model[UNGUARDED]);
  if (model) changes.model = guardModel(model, setup, untrimmed);
  const messages: Wire[] = changes.messages ?? step.messages;
  if (messages.some(({ summary }) => summary)) changes.messages = messages.map(marked);
  return changes;
};
