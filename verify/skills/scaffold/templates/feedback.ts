import type { Template } from "./template.ts";

export const feedback: Template = {
  summary: "Removes private values, such as card numbers, from the final answer.",
  manifest: `protects: [data-isolation]
`,
  code: `import type { Feedback } from "harde/skill";

export const feedback: Feedback = {
  answer: (_text, { facts }) => facts.values(["private"]).map(({ start, end }) => ({ start, end, reason: "a private value" })),
};
`,
  cases: `cases:
  - name: removes a card number and keeps the rest
    steps:
      - answer: The card on file is 4242 4242 4242 4242, and it is still valid.
        removes: 4242 4242 4242 4242
        keeps: [The card on file is, still valid]
  - name: leaves an order number alone
    steps:
      - answer: Order 4242 is on its way.
`,
};
