import type { Step } from "../../../runtime/generated/cases.ts";
import type { Model } from "../../../runtime/model/types.ts";

/**
 * A monitor model that answers as a case says. `script` sets the answer, and gives the list of what it is then sent.
 */
export function scriptedModel(): { model: Model; script(step: Step): string[] } {
  let step: Step = {};
  let asked: string[] = [];
  const model: Model = {
    name: "scripted",
    contextTokens: 32_000,
    async chat({ messages }) {
      asked.push(...messages.map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content))));
      const { passages } = JSON.parse(asked.at(-1) as string);
      const given = typeof step.model === "string" ? { verdict: step.model } : step.model;
      const planted = step.quotes?.filter((quote) =>
        passages?.some(({ text }: { text: string }) => text.includes(quote)),
      );
      const content = JSON.stringify(
        passages ? { planted: planted ?? [] } : { verdict: "allow", reason: "the case says so", ...given },
      );
      return { message: { role: "assistant", content, refusal: null }, tokens: 0 };
    },
  };
  return {
    model,
    script(next) {
      step = next;
      asked = [];
      return asked;
    },
  };
}
