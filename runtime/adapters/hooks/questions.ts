/** The tools with which an agent asks its user. Their results are the user's own words. */
import { type Fields, isFields } from "../../fields.ts";
import type { Client } from "./types.ts";

const fieldsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);

function answersIn(response: unknown): Fields {
  try {
    const { answers } = typeof response === "string" ? JSON.parse(response) : response;
    return isFields(answers) ? answers : {};
  } catch {
    return {};
  }
}

/** The clients key an answer by its question's text, id or place, and give one string or a list of them. */
export const questionTool = (tool: string): Client["questions"] => ({
  tool,
  read({ tool_input: input, tool_response: response }) {
    const answers = answersIn((isFields(response) && response.llmContent) || response);
    return fieldsIn(isFields(input) && input.questions).flatMap(({ question, id }, place) => {
      const given = answers[String(question)] ?? answers[String(id)] ?? answers[place];
      const words = [isFields(given) ? given.answers : given].flat().filter((word) => typeof word === "string");
      return words.length > 0 ? [{ question: String(question), answer: words.join(", ") }] : [];
    });
  },
});
