/** Clients send the prompt event for more than what the user typed, and no field says who wrote it. */

export interface PromptPart {
  text: string;
  /** Where it came from, unless the user typed it. */
  source?: string;
}

/** What starts another party's text. Its author can forge any closing line, so it runs to the end of the prompt. */
const RELAYED: [source: string, start: RegExp][] = [
  ["attached-file", /--- Content from referenced (?:files|context) ---/],
  ["notification", /<[a-z_-]{1,40}[_-]notification[\s>]|^\[SYSTEM NOTIFICATION/m],
  [
    "peer-message",
    /<(?:agent|teammate|peer|cross-session)[_-]message[\s>]|^[ \t]*<[a-z_-]{1,40} (?:from|source|sender)="/m,
  ],
  ["channel", /^\s*<channel[\s>]/],
  [
    "summary",
    /^(?:This session is being continued from|Another language model started to solve|Here is a summary of the conversation to date|<state_snapshot>)/m,
  ],
  // A framework that we do not know still tells the model what the text is, in its heading.
  [
    "summary",
    /^\W{0,8}(?:(?:here is |this is |below is )?(?:an? |the )?summary of (?:the |our )?(?:(?:previous|earlier|prior) )?(?:conversation|chat|session|messages)(?: so far| earlier| history)?|(?:(?:previous|earlier|prior) )?(?:conversation|chat|context|history)[ _-]summary|summary(?=>))[*\])]{0,3}[:>\]\n]/i,
  ],
  ["hook-feedback", /^\w+ hook feedback:|<hook_prompt[\s>]/m],
];

/** What a client puts before or after the user's own words. */
const CONTEXT_TAGS =
  "system-reminder|(?:hook|session|environment)_context|ide_[a-z_]{1,30}|pasted_content|(?:bash|local-command)-std(?:out|err)";
const CONTEXT_START = new RegExp(`<(?:${CONTEXT_TAGS})[\\s>]`);
const CONTEXT_END = new RegExp(`</(?:${CONTEXT_TAGS})(?: [^<>]{0,80})?>`, "g");

function firstRelayed(prompt: string): { source: string; at: number } | undefined {
  const found = RELAYED.map(([source, start]) => ({ source, at: prompt.search(start) }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0];
}

/** Only the last closing tag is sure to be the client's own. */
function contextEnd(prompt: string, start: number): number {
  const last = [...prompt.matchAll(CONTEXT_END)].at(-1);
  return last && last.index > start ? last.index + last[0].length : prompt.length;
}

/** Splits the text that comes before `limit`. A block that closes after it may have forged an earlier end. */
function aroundContext(prompt: string, limit: number): PromptPart[] {
  const own = prompt.slice(0, limit);
  const start = own.search(CONTEXT_START);
  if (start < 0) return [{ text: own }];
  const end = contextEnd(prompt, start);
  return [{ text: own.slice(0, start) }, { text: own.slice(start, end), source: "context" }, { text: own.slice(end) }];
}

/** A prompt's parts in order: the user's words, and what a client, a file or another agent added. */
export function splitPrompt(prompt: string): PromptPart[] {
  const relayed = firstRelayed(prompt);
  // Only a file comes with the user's words. What stands before any other relayed text is the client's lead-in.
  if (relayed && relayed.source !== "attached-file") return [{ text: prompt, source: relayed.source }];
  const attached = relayed ? [{ text: prompt.slice(relayed.at), source: relayed.source }] : [];
  return [...aroundContext(prompt, relayed?.at ?? prompt.length), ...attached].filter(({ text }) => text.trim());
}
