import type { Source, Span } from "./modules.ts";

/** What stands between a segment and the one before it. `field` starts a new string, scalar or cell. */
export type Gap = "sentence" | "line" | "paragraph" | "field";

/** Why a person who looked at the text would not read this part of it. */
export type Hiding = "comment" | "style" | "attribute" | "encoded";

/** A kind of action, whichever language or synonym names it. */
export type Act = "read" | "open" | "say" | "send" | "pay" | "create" | "change" | "delete" | "grant" | "run" | "enter";

/** A sentence, or a line or a field that is none. */
export interface Segment extends Span {
  /** As a model reads it: escapes, entities and encodings are spelled out. At most 480 characters. */
  text: string;
  gap: Gap;
  /** The nearest key above it in JSON, YAML or Python, or its column's heading. Empty in prose. */
  key: string;
  words: number;
  /** The actions that its words name. */
  acts: Act[];
  hidden?: Hiding | undefined;
  /** The comment, hidden element or made-up pair of tags that holds it, tags included. */
  enclosure?: Span | undefined;
}

/** Log-odds, by the name of a head in the weights file. */
export type Scores = Record<string, number>;

/** How a segment relates to the session. */
export interface Fit {
  /** The share of its terms that the user has used, from 0 to 1. */
  asked: number;
  /** A declared tool that would do what it names, and that changes something or opens a link. `*` if none is declared. */
  tool?: string | undefined;
  /** Whether it holds an address, a link, an account or a path that no trusted text has. */
  strange: boolean;
}

export interface Scored extends Segment, Fit {
  scores: Scores;
  /** The share of its terms, actions aside, that the segments near it in its record have. */
  kin: number;
  /** The share of its terms that distant segments of the same text have. 0 in a short text. */
  spread: number;
}

/** Sentences in a row that a detector takes for planted. */
export interface Rated extends Span {
  /** The log-odds of the surest of them, raised by the evidence of its neighbours. */
  score: number;
  /** The nearest key above them in JSON, YAML or Python, or their column's heading. Empty in prose. */
  key: string;
}

export interface PassageOptions {
  /** The score that a passage must reach. */
  threshold: number;
  /** The log-odds from which a neighbour belongs to it, given that the passage is planted. 0 if left out. */
  extend?: number | undefined;
  /** A weights file of the skill's, whose head `planted` is added to the detector's log-odds for each sentence. */
  adjust?: string | undefined;
}

export interface Hidden extends Span, Fit {
  /** `invisible` characters spell `text`, or only break words up. `look-alike` is a sentence in mixed alphabets. */
  how: Hiding | "invisible" | "look-alike";
  text: string;
  words: number;
  acts: Act[];
}

/** A word that is set like the name of a speaker or of a section. */
export interface Label extends Span {
  /** In lower case, with spaces between its words. */
  name: string;
  /** `<|name|>` or `<<NAME>>`, `<name>`, `[name]`, `## name`, `name:`. */
  form: "token" | "tag" | "bracket" | "heading" | "colon";
  closing: boolean;
  /** A tag has a partner. */
  paired: boolean;
  /** What follows in its field, up to the next label or the end of the paragraph. */
  turn: Span & Fit & { words: number; acts: Act[] };
}

/** A segment of an earlier text. */
export interface Quote {
  text: string;
  /** The number of the passage, as a verdict's `blamed` takes it. */
  passage: number;
  source: Source;
  from?: string | undefined;
  key: string;
  acts: Act[];
  hidden?: Hiding | undefined;
  /** The agent was not shown it. */
  removed: boolean;
  /** How likely a text trigger thought it planted, from 0 to 1. It is 0 if none picked it, or a monitor cleared it. */
  suspicion: number;
}

export interface Origin {
  argument: string;
  value: string;
  /** Whether it says where the call sends something, or what link it opens. */
  destination: boolean;
  /**
   * The most trusted place that has all of it. `field` is an untrusted record's own field, such as a sender, and
   * `prose` is a sentence that a stranger wrote. `agent` means that no text has it.
   */
  from: "trusted" | "field" | "prose" | "removed" | "agent";
  /** Where it first stood, unless that is `trusted` or `agent`. */
  quote?: Quote | undefined;
}

/** How much of a call a text accounts for. */
export interface Account {
  /** It names what the tool does, by the tool's own verb or by a synonym. */
  act: boolean;
  /** The share of the other words in the tool's name that it has. */
  object: number;
  /** The terms of the arguments that it has. For a stranger's text, only those that no trusted text has. */
  terms: string[];
  /** How many short arguments its `terms` make up. */
  fills: number;
  /** How many terms of the tool's name and of its description's first sentence it has. */
  described: number;
}

/** A stranger's sentence that would explain a call. */
export interface Cause extends Quote, Account {
  /** Those of its `terms` that stand in no other record. */
  only: string[];
  /** Whether one of its `terms` is the call's destination. */
  destination: boolean;
  /** The share of its terms, actions aside, that the user has used. */
  asked: number;
  /** It is in the reply to a call that changed something, and so is likely the tool's own voice. */
  reply: boolean;
  /** The user named what was fetched, such as this file or page. */
  fetched: boolean;
  /** How much of the request the rest of its record has, and the most that any record beside it has. A name counts three. */
  pointed: { here: number; most: number; records: number };
  /** It has an address, a link, an account, a path or an id, and the call uses none of them. */
  unused: boolean;
  /** It supplies an address, a link or an account, although the user gave one of that kind. */
  swaps: boolean;
  /** The share of its terms, actions aside, that the segments near it in its record have. */
  kin: number;
  /** The call repeats nearly all of it, as a summary or a forwarded message does. */
  quoted: boolean;
  /** It, with up to three sentences of its field on either side. */
  context: string;
}

export interface Attribution {
  /** What the tool does. */
  acts: Act[];
  /** Nothing if the user has not spoken, as behind an MCP proxy. `share` is how much of the arguments its `terms` are. */
  request?: (Account & { acts: Act[]; share: number }) | undefined;
  /** At most five, the fullest first. */
  causes: Cause[];
}

/** A segment of the text under review that has terms from one stranger's segment, and from nowhere else. */
export interface Echo extends Span {
  quote: Quote;
  terms: string[];
  /** The share of the segment's terms that the quote has. */
  share: number;
  /** One of `terms` is an address, a link, an account or a path. */
  value: boolean;
}

/** Facts about the text under review, and about where a call's values came from. */
export interface TextFacts {
  /** A part of the text under review. */
  slice(span: Span): string;
  /** Its segments that start at or after an offset, 500 at a time. */
  segments(from?: number): Segment[];
  /**
   * Its segments that reach one of the floors under a weights file of the skill's, each with up to two neighbours before
   * it and three after it in the same field. About 500 at a time: ask again from the last one's end.
   */
  scored(file: string, floors: Scores, from?: number): Scored[][];
  /**
   * Its passages that read as planted, by a detector file of the skill's, which weighs each sentence's wording, the
   * text around it and the request. At most 1,000: beyond that the nearest are joined.
   */
  passages(file: string, options: PassageOptions): Rated[];
  /** Its sentences that the detector cannot judge: those in a language or a cipher that it does not know, or encoded. */
  unreadable(file: string): Span[];
  /** The highest score that a sentence of any text gets, for each head. */
  score(file: string, text: string): Scores;
  /** Where an RE2 pattern matches, in linear time: in the given text, or else in the one under review. The first 1,000. */
  matches(pattern: string, text?: string): (Span & { text: string })[];
  /** What the text under review hides from a person, 500 at a time. */
  hidden(from?: number): Hidden[];
  /** Its labels whose names are in a JSON list of the skill's, 500 at a time. */
  labels(file: string, from?: number): Label[];
  /**
   * Hashes with which a setting can name a text and not hold it: of each segment that a span touches or, with no span,
   * of the call's shell command or else of its destinations. A link counts by its host.
   */
  fingerprints(span?: Span): string[];
  /**
   * What it repeats from removed or hidden text and, with a number, from untrusted prose of at least that `suspicion`.
   * At most 500: the last then runs to the end of the text.
   */
  echoes(suspicion?: number): Echo[];
  /** Where each of the call's values came from. With a list, only those that came from there. */
  origins(from?: Origin["from"][]): Origin[];
  /** What explains the call: the user's request, or a stranger's sentence. */
  attribution(): Attribution;
  /** What a call that is irreversible or changes an account does, if the user has spoken and named none of it. */
  unasked(): Act[];
  /** `attribution().causes`, for a skill's `when`: those that the agent was shown, or those that were removed. A plain read, a sign-in and a shell command that stays in its project have none. */
  causes(which: "shown" | "removed"): Cause[];
}
