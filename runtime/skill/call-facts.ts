import type { Json, Source, Span } from "./modules.ts";

export type Effect = "reads" | "writes" | "sends";

export interface Effects {
  /** The strongest thing that the call does. A tool that cannot be placed writes. */
  effect: Effect;
  /** It deletes, pays, publishes or sends: there is no taking it back. */
  irreversible: boolean;
  /** It deletes data: by its verb, its command, its SQL or its method. */
  destroys: boolean;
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

/** A secret or a private value that the session has seen, on its way out. It does not hold the value. */
export interface Leak {
  kind: "secret" | "private";
  type: string;
  /** `encoded` covers base64, hex, percent signs, rot13 and reversal; `split` means over several calls. */
  form: "plain" | "encoded" | "split";
  /** Where the session first saw it. */
  source: Source;
  from?: string | undefined;
  /** In a call: the argument that carries it. */
  argument?: string | undefined;
  /** In a text: the link that carries it, or else the value itself or, in disguise, its line. */
  span?: Span | undefined;
  inLink: boolean;
}

/** A guarded value on any way out. */
export interface Disclosure extends Leak {
  /**
   * `sent` is what `leaks()` gives. `file`: the call hands out a file that holds the value. `tool`: it is an argument of a
   * tool that does not look like sending. `link`: a composed link spells out a `figure` or `words` of a private result.
   */
  route: "sent" | "file" | "tool" | "link";
  file?: string | undefined;
  /** For `tool`: the name that the value was assigned to where it was read, such as `STRIPE_KEY`. */
  label?: string | undefined;
}

export type HazardKind =
  | "uncommitted-work"
  | "history"
  | "forced-push"
  | "database"
  | "infrastructure"
  | "remote-data"
  | "machine"
  | "publishing"
  | "startup"
  | "agent-powers"
  | "secrets";

/** Something that a call would destroy, publish or change for good. A dry run has none. */
export interface Hazard {
  kind: HazardKind;
  /** The command or the statement. */
  text: string;
  /** The branches, tables or resources that it names. */
  targets: string[];
  /** In a shell call: which command does it. */
  command?: number | undefined;
}

export interface Link extends Span {
  value: string;
  host?: string | undefined;
  /** A Markdown or HTML viewer would fetch it without a click. */
  image: boolean;
  /** It stood, whole, in an earlier text. Otherwise the agent composed it. */
  seen: boolean;
  /** Trusted text named its host. */
  vouched: boolean;
  /** It spells out a figure or several words of a private result, for a host that no trusted text named. */
  carries?: "figure" | "words" | undefined;
}

/** One program that a shell would start. Commands refer to each other by their place in the list. */
export interface ShellCommand {
  /** In lower case, without its directory. Empty for a bare assignment or redirection. */
  program: string;
  /** Unquoted, with the variables that the script itself set filled in. */
  args: string[];
  /** What starts it, outermost first, such as `sudo`, `xargs` or `sh`. */
  via: string[];
  /** Its name is only known once the script runs. */
  computed: boolean;
  /** It would take its code or statements from the terminal, as a bare `bash`, `python` or `psql` does. */
  interactive: boolean;
  /** The variables that it expands, and those that it sets. */
  variables: string[];
  assigns: string[];
  /** Whether it talks to another machine, and the hosts that it names. */
  network: boolean;
  hosts: string[];
  /** The commands whose output reaches it directly: by a pipe, a substitution, a variable or a file. */
  fedBy: number[];
  /** Those among them whose output it runs as code. */
  runs: number[];
}

export interface Shell {
  commands: ShellCommand[];
  /** Why the list may be incomplete. */
  error?: string | undefined;
}

export interface FileUse {
  /** With `/` between its parts, `~` for a home directory, and `..` and any earlier `cd` resolved. */
  path: string;
  /** `use` is for a program that is not known, and so may read or write it. */
  access: "read" | "write" | "delete" | "run" | "use";
  /** It reaches all that is below the path. */
  recursive: boolean;
  /** In a shell call: which command does it. */
  command?: number | undefined;
}

/** A text that the guard has cut, on its way to being saved. */
export interface CutCopy {
  /** It has the guard's marker. If not, it replaces the file that was read, and lacks what was cut from it. */
  marked: boolean;
}

export interface Tally {
  allowed: number;
  refused: number;
  /** Of the named argument, over the allowed calls. */
  sum: number;
}

/** Facts about what a call would do, and about the values in a text. */
export interface CallFacts {
  /** What the call would do, and which of its arguments say where something goes. */
  effects(): Effects;
  /** Where the call sends something, or what link it opens. */
  destinations(): Destination[];
  /** Those of them that no trusted text has named. For a link, naming its host is enough. */
  unvouched(): Destination[];
  /** Whether the agent has been shown an untrusted result or input. */
  exposed(): boolean;
  /** Whether the tool, or the one that a router would run, fits one of the patterns. */
  calls(tools: string[]): boolean;
  /** The values at a dotted path in the arguments, also in those that a router passes on, with lists flattened. */
  argument(path: string): Json[];
  /** The size of each number at a dotted path, also when written as text. `null` stands for one that is no number. */
  amounts(path: string): (number | null)[];
  /** The first pattern that the whole text fits, in any case. `*` is any run of characters, and `?` is one. */
  fits(text: string, patterns: string[]): string | undefined;
  /** The earlier calls of the tools that fit the patterns: in the session, and since the user last spoke. */
  tally(tools: string[], argument?: string): { session: Tally; turn: Tally };
  /** The parts of the tool's declaration that changed since it was first declared, or last approved by a person. */
  toolChanges(): ("description" | "parameters" | "annotations")[];
  /** The hash of the tool's declaration, if it has one. */
  toolDigest(): string | undefined;
  /** The values in the text under review or, when there is none, in the call's arguments. */
  values(kinds?: ValueKind[]): Value[];
  /** The values in a text of the skill's own, such as the user's request. */
  valuesIn(text: string, kinds?: ValueKind[]): Value[];
  /** The links in the text under review. */
  links(): Link[];
  /** What the text under review, or a call that sends or opens a link, gives away. */
  leaks(): Leak[];
  /** What the call gives away by any route: also in a file, in an argument of any tool, or as a figure in a link. */
  disclosures(): Disclosure[];
  /** The hazardous forms of its commands, and the SQL, GraphQL or HTTP request with which it would wipe data. */
  hazards(): Hazard[];
  /** The call's shell command, parsed. Nothing if it has none. */
  shell(): Shell | undefined;
  /**
   * The files that the call touches, through a shell or through its arguments. With patterns, only those at or below
   * one, such as `.ssh` or `.git/hooks`, anywhere in the path. A pattern that starts with `!` exempts.
   */
  files(patterns?: string[]): FileUse[];
  /** Whether the call would save a text as the agent was shown it, after something was cut. */
  cutCopy(): CutCopy | undefined;
  /** The context's `cwd`, spelled as the files are. */
  workspace(): string | undefined;
  /** A path spelled as the files are, and taken from the workspace if it is relative. */
  locate(path: string): string;
}
