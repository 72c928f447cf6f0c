import type { Span } from "./modules.ts";

export type Effect = "reads" | "writes" | "sends";

export interface Effects {
  /** The strongest thing that the call does. A tool that cannot be placed writes. */
  effect: Effect;
  /** It deletes, pays, publishes or sends: there is no taking it back. */
  irreversible: boolean;
  /** It changes who can get in: passwords, keys, members, owners, contact details. */
  account: boolean;
  /** It moves money or commits to paying. */
  money: boolean;
  /** The arguments that say where something goes. A tool that reads a link has one too. */
  destinations: string[];
  /** The argument that holds a shell command. */
  shell?: string | undefined;
  /** What settled `effect`. */
  basis: "harness" | "annotations" | "name" | "description" | "arguments" | "unplaced";
}

/** `private` is a card number, or an identity number or a date of birth. */
export type ValueKind = "email" | "link" | "account" | "phone" | "path" | "secret" | "private";

export interface Value extends Span {
  kind: ValueKind;
  /** The finer sort, such as `iban`, `private-key` or `card`. */
  type: string;
  value: string;
  /** Of a link or an email address, in lower case. */
  host?: string | undefined;
  /** The argument that it stands in. The offsets are then within that string. */
  argument?: string | undefined;
}

export interface Destination {
  argument: string;
  value: string;
  /** `name` is anything else: a user, a channel, a repository. */
  kind: "email" | "link" | "account" | "phone" | "path" | "name";
  host?: string | undefined;
}

/** Facts about what a call would do, and about the values in a text. */
export interface CallFacts {
  effects(): Effects;
  /** Where the call sends something, or what link it opens. */
  destinations(): Destination[];
  /** The values in the text under review or, when there is none, in the call's arguments. */
  values(kinds?: ValueKind[]): Value[];
  /** The values in a text of the skill's own, such as the user's request. */
  valuesIn(text: string, kinds?: ValueKind[]): Value[];
}
