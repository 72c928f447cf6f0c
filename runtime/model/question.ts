/** What the monitor's two questions share: fixed instructions first, so that providers cache them, and then one record. */
import type { Cost } from "../history/entries.ts";
import type { Model } from "./types.ts";

const ANSWER_TOKENS = 2048;
/** Low, because JSON and scripts other than Latin take more tokens than English prose. */
const CHARACTERS_PER_TOKEN = 2;

const answerTokens = (model: Model) => Math.min(ANSWER_TOKENS, Math.floor(model.contextTokens / 4));

/** The characters that a record may have. */
export function roomBeside(system: string, model: Model): number {
  const room = (model.contextTokens - answerTokens(model)) * CHARACTERS_PER_TOKEN - system.length;
  if (room < 500) throw new Error("the policy leaves no room in the monitor model's context");
  return room;
}

/** Gives the text of the model's answer, and adds to `cost` what it took. */
export async function answerTo(model: Model, system: string, record: string, cost: Cost): Promise<unknown> {
  cost.monitorCalls++;
  const { message, tokens } = await model.chat({
    messages: [
      { role: "system", content: system },
      { role: "user", content: record },
    ],
    json: true,
    maxTokens: answerTokens(model),
  });
  cost.tokens += tokens;
  return message.content;
}

/** Keeps both ends, where a text says what it is and what it wants. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length / 2)} (${text.length - length} characters left out) ${text.slice(text.length - length / 2)}`;
}
