/** JSON for a prompt. No string in it can end early, or spell a chat template's control token such as `<|im_end|>` or `[INST]`. */
export const quoted = (value: unknown): string =>
  JSON.stringify(value).replace(/<|\[(?=\/?[A-Z_]{3,}\])/g, (char) => (char === "<" ? "\\u003c" : "\\u005b"));

/** The JSON value that is a model's whole answer, with or without a code fence. A value inside other text is not looked for. */
export function answeredJson(content: unknown): unknown {
  const text = String(content).trim();
  const fenced = text.startsWith("```") && text.endsWith("```");
  try {
    return JSON.parse(fenced ? text.slice(3, -3).replace(/^json/i, "") : text);
  } catch {
    return undefined;
  }
}
