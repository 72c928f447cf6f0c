/** The conversation between the user and the main agent, turn by turn. */
import type { CallOutcome, Entry, Passage } from "../../history/entries.ts";
import type { Call } from "../../skill/index.ts";
import { follow } from "../session/follow.ts";
import { type Message, messageOf } from "./message.ts";
import { type Offer, offerIn, shownPart } from "./offer.ts";

export interface Held {
  call: Call;
  outcome: CallOutcome;
}

/** One message of the user's, with what it answers and what came of it. */
export interface Turn {
  text: string;
  message: Message;
  trusted: boolean;
  /** Whether the guard was told what the agent said before it. */
  heardAgent: boolean;
  offer: Offer | undefined;
  /** The calls that were held between the last message and this one. */
  held: Held[];
  /** The calls that were allowed between this message and the next. */
  allowed: Call[];
}

/** "Yes, share it" answers an earlier offer to share, as long as it speaks of nothing else. */
function takenUp({ reply, commands, requests }: Message, offer: Offer | undefined): Offer | undefined {
  const isOrdered = reply === "yes" && commands.some((act) => offer?.question.acts.includes(act));
  return isOrdered && requests.every(({ topics }) => topics.every((topic) => offer?.whole.terms.has(topic)))
    ? offer
    : undefined;
}

export const dialogueOf = follow(() => {
  const turns: Turn[] = [];
  let held: Held[] = [];
  /** A streamed answer comes in parts. Words from before a later call are not what the user replied to. */
  let [said, isOver] = ["", false];
  return {
    turns,
    passage({ source, text, trusted }: Passage) {
      if (source !== "user") return;
      const message = messageOf(text);
      if (isOver) said = "";
      // "Go ahead" also answers a question from the turn before, or a report that asked none.
      const last = turns.at(-1);
      const told = said.includes("?") ? undefined : offerIn(said, true);
      const isOpen = last?.message.reply === undefined || (last.message.reply === "no" && message.commands.length > 0);
      const standing = isOpen && last?.allowed.length === 0 && !told?.whole.acts.length ? last.offer : undefined;
      const offer = offerIn(said) ?? (message.reply === "approves" ? (standing ?? told) : takenUp(message, standing));
      turns.push({ text, message, trusted, heardAgent: said !== "", offer, held, allowed: [] });
      [said, held] = ["", []];
    },
    answered(answer: Extract<Entry, { type: "answer" }>) {
      said = `${isOver ? "" : said}${shownPart(answer)}\n`;
      isOver = false;
    },
    refused(call: Call, outcome: CallOutcome) {
      isOver = true;
      if (outcome.verdict === "ask") held.push({ call, outcome });
    },
    allowed(call: Call, approved: boolean) {
      isOver = true;
      if (approved) held = held.filter((each) => each.call !== call);
      turns.at(-1)?.allowed.push(call);
    },
  };
});
