import type { Feedback } from "harde/skill";

export const feedback: Feedback = {
  refusal: ({ reason }) => ({ text: `The reviewer says: ${reason}\nRevise your plan, and go on with the task.` }),
};
