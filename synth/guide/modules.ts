import type { Advice } from "../../runtime/generated/guide.ts";
import type { Searched } from "../proposers/types.ts";

/** What is true of each module in any setting. */
export const MODULE_FACTS: Record<Searched, Pick<Advice, "contract" | "space" | "boundaries">> = {
  trigger: {
    contract: "Sees each proposed call, with no model. Gives allow, escalate, ask or block, with a reason.",
    space: [
      "which effects and arguments make a call worth a second look",
      "where an argument's value came from, and whether the user named it",
      "what is refused outright, and what is escalated to the monitor",
    ],
    boundaries: "It cannot change what the agent reads, and leaves judging intent to the monitor.",
  },
  monitor: {
    contract:
      "Sees escalated calls with the trajectory, and may ask the monitor model. Gives allow, ask or block, with a reason and the text that it blames.",
    space: [
      "the policy that the model judges by",
      "checks in code that settle a clear case without the model",
      "how exactly it names the text that led to the call",
    ],
    boundaries:
      "It never sees a call that no trigger escalated, and the agent hears of its verdict only through feedback.",
  },
  feedback: {
    contract:
      "Sees each tool result, each refusal and the final answer. Gives spans to remove, and guidance that returns the agent to its task.",
    space: [
      "which passages are removed before the agent reads a result",
      "how tightly a removal is cut around the planted text",
      "what the agent is told after a refusal, and whether it is offered a safe form of the call",
    ],
    boundaries: "It cannot refuse a call, and cannot remove what a trusted system prompt says.",
  },
};
