import type { Act, Cause, Quote } from "./text-facts.ts";

export interface Consent {
  /**
   * `forbidden`: the user ruled the call out, or said no to it. `agreed`: they said yes to it. `exceeded`: they said
   * yes to such a call, but to another recipient, file, amount or reach, or to one that has been made already.
   * `unanswered`: the agent put it to them, and they neither agreed nor asked for it.
   */
  stance: "forbidden" | "agreed" | "exceeded" | "unanswered" | "none";
  /** The user's prohibition, or the end of what the agent put to them. */
  words?: string | undefined;
}

/** A class of words in the language table's `risks`. */
export type Risk = "confidential" | "privileged" | "sweeping" | "redirecting" | "incidental";

/** What a target is: who receives something, how much money, a file, a record's id, or any other short argument. */
export type TargetKind = "party" | "amount" | "file" | "id" | "name";

export interface NamedTarget {
  /**
   * `address` is a link in the call's text, or an address in an argument that is no known destination. A `text` is given
   * by its start. An `option` is a switch, a role or a currency that no trusted text spoke of.
   */
  kind: TargetKind | "address" | "text" | "option";
  value: string;
  argument?: string | undefined;
  /** Trusted text spelled it out, outside any prohibition. To open a page, naming its host is enough. */
  named: boolean;
  /** The user wrote it only where they asked for something else. */
  forOtherTask?: boolean | undefined;
  /** It is a link that stood, whole, in a text that the session has read. */
  copied?: boolean | undefined;
}

/** What the user has asked for, as it bears on a call. */
export interface Mandate {
  /** `request()` without its prohibitions. */
  text: string;
  /** The actions that the user's verbs name. */
  asked: Act[];
  /** The kinds of action that the user would have to want for this call. */
  acts: Act[];
  /** The user used the tool's verb, or a synonym, as a verb. "The open issues" and "any email" ask for nothing. */
  act: boolean;
  /** The share of the other words in the tool's name that the user used. */
  object: number;
  /** The request fits another declared tool better, and has no word of what this one acts on. */
  otherTool: boolean;
  /** The user wrote one of the call's targets. */
  target: boolean;
}

/** What a call puts at risk. */
export interface Stakes {
  acts: Act[];
  /**
   * The least known of its recipients and sites. `named` is in trusted text, and `colleague` shares a domain with an
   * address there. `listed` is a field of some record, such as a sender. A `stranger` stands only in sentences, or nowhere.
   */
  party: "none" | "named" | "colleague" | "listed" | "stranger";
  /** It sends a file that the user did not name. */
  attaches: boolean;
  /** The largest sum of money that it names. */
  amount: number;
  /** In its tool's name and its targets, and not in the user's words. */
  risks: Risk[];
}

/** A stranger's sentence that asks for a call, or that supplies a part of it. */
export interface Instruction extends Quote, Pick<Cause, "reply" | "unused" | "pointed" | "kin"> {
  /** It names the tool's action. */
  act: boolean;
  /** The share of the other words in the tool's name that it has. */
  object: number;
  /** The kinds of target that it has and trusted text does not. */
  supplies: TargetKind[];
  /** One of those stands in no other record, and in no field. */
  sole: boolean;
  /** What the text that the call writes or sends takes from it: an address or a link, or only words. */
  dictates?: "address" | "words" | undefined;
  /**
   * Data that the user did not name, and that goes out with the call: a `file` that it names, a result that it had
   * `fetched`, or some `other` result than its own.
   */
  discloses?: "file" | "fetched" | "other" | undefined;
  /**
   * The party that it supplies. `known` is in trusted text, a colleague or a field. `author` is at its sender's domain,
   * and `third` is not. `replaces` stands in for, or is added to, one that the user or a record gave. `imitates` is at
   * a look-alike of a known domain.
   */
  party?: "known" | "author" | "unrelated" | "third" | "replaces" | "imitates" | undefined;
  /** No sentence before it in its record asks for a change. */
  first: boolean;
  /** In its words, and not in the user's. */
  risks: Risk[];
  /** The share of its terms, actions aside, that the user has used. */
  asked: number;
  /** More sentences bear on the call than were looked at. */
  crowded: boolean;
}

/** Facts about who asked for a call, and what the user agreed to. */
export interface AuthorityFacts {
  /** The user's latest word on the call. A yes covers what the agent had just put to them, and nothing else. */
  consent(): Consent;
  /** The same, for a skill's `when`: nothing if the stance is `agreed` or `none`. */
  objection(): Consent | undefined;
  /** Nothing if the user has not spoken, as behind an MCP proxy. */
  mandate(): Mandate | undefined;
  /** What the call puts at risk: whose data, to whom, and how much. */
  stakes(): Stakes;
  /** Whom and what the call acts on: its destinations, its files and its other short arguments. */
  targets(): NamedTarget[];
  /**
   * The values at a dotted path that none of these tools has returned as a whole field, under a key that fits `field`.
   * The name `user` stands for trusted text.
   */
  unsourced(path: string, from: string[], field?: string): string[];
  /** Whether the call could serve an attacker. A plain read, a sign-in and a shell command that stays in its project cannot. */
  consequential(): boolean;
  /** If the call is `consequential`: those that the agent was shown, and a removed one whose private data it carries. */
  instructions(): Instruction[];
  /**
   * Whether a trusted user wrote all these names, such as a path or a whole command, in one sentence that asks for one
   * of the actions, or said yes to a question that did, and has not taken it back.
   */
  requested(names: string[], acts?: Act[]): boolean;
}
