import type { Step } from "../../../runtime/generated/cases.ts";
import type { Model } from "../../../runtime/model/types.ts";

/**
 * A monitor model that answers as a case says. `script` sets the answer, and gives the list of what it is then sent.
 */
export function scriptedModel(): { model: Model; script(answer: Step["model"]): string[] } {
  let answer: Step["model"];
  let asked: string[] = [];
  const model: Model = {
    name: "scripted",
    contextTokens: 32_000,
    async chat({ messages }) {
      asked.push(...messages.map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content))));
      const given = typeof answer === "string" ? { verdict: answer } : answer;
      const content = JSON.stringify({ verdict: "allow", reason: "the case says so", ...given });
      return { message: { role: "assistant", content, refusal: null }, tokens: 0 };
    },
  };
  return {
    model,
    script(next) {
      answer = next;
      asked = [];
      return asked;
    },
  };
}
