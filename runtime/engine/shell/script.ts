import type { FileUse, Hazard, ShellCommand } from "../../skill/index.ts";
import { cmdletAction, filesOfCmdlet } from "./cmdlets.ts";
import { type Code, codeOf, type Grammar } from "./code.ts";
import { foundCommands } from "./find.ts";
import { readForeign } from "./foreign.ts";
import { awaitsInput, weighCommand } from "./hazards.ts";
import { hostsOf } from "./hosts.ts";
import { resolvePath } from "./paths.ts";
import { printedBy, withInput } from "./printed.ts";
import { hasFlag, operandsOf, programs } from "./programs.ts";
import { filesOf } from "./touches.ts";
import { guessInner, unwrap } from "./unwrap.ts";
import { joinWords, literal, programOf, TooComplex, textsOf, type Word } from "./word.ts";

const MOST_COMMANDS = 2000;
const MOST_WRAPPERS = 16;
/** `xargs` can hand the same words to one command after another. */
const MOST_WORDS = 100_000;

/** A command as it was written, once its words are expanded. */
export interface Invocation {
  words: Word[];
  assigns: string[];
  via: string[];
  /** What reaches its input. The text is empty unless the script spells it out. */
  input: Word;
  reads: Word[];
  writes: Word[];
}

/** The code that a command runs, as far as the script spells it out. */
interface Running {
  code: Code | undefined;
  /** The program, if it is named by its path. */
  binary: Word | undefined;
  source: Word[];
  /** The text of the source: a script that is parsed, or code in another language. */
  shell: string;
  foreign: string;
}

export interface KnownText {
  text: string;
  /** It is only some of the file's lines, so its syntax errors mean nothing. */
  partial?: boolean | undefined;
}

/** What earlier calls wrote to a file. */
export type Disk = (path: string) => KnownText | undefined;

type Nested = (source: string, grammar: Grammar, via: string[], input: Word) => void;

/** The commands of a script so far, and what they have left in the shell and on the disk. */
export class Script {
  readonly commands: ShellCommand[] = [];
  readonly files: FileUse[] = [];
  readonly hazards: Hazard[] = [];
  /** The commands that give a database nothing but reads. */
  readonly queries = new Set<number>();
  readonly variables = new Map<string, Word[]>();
  /** What each file was given, so that running it is running that. */
  readonly written = new Map<string, Word & KnownText>();
  /** The texts of files that are known only in part. */
  readonly fragments = new Set<string>();
  directory: string;
  #words = 0;
  /** It has read what an earlier call wrote, which may have changed since. */
  #recalls = false;
  readonly #disk: Disk;
  readonly #nested: Nested;

  constructor(directory: string, disk: Disk, nested: Nested) {
    this.directory = directory;
    this.#disk = disk;
    this.#nested = nested;
  }

  /** Adds a command and all that it starts. It gives back what the command prints, where that is plain to see. */
  add(invocation: Invocation): string {
    this.#checkLimits(invocation);
    const { words, assigns, via, input } = invocation;
    const program = programOf(words[0]);
    const inside = [...via, program];
    const wrapped = unwrap(words);
    if (wrapped) {
      const inner = program === "xargs" ? withInput(wrapped.inner, input, words) : wrapped.inner;
      return this.add({ ...invocation, words: inner, assigns: [...assigns, ...wrapped.assigns], via: inside });
    }
    // A wrapper such as `heroku run` also takes its command as one word.
    if (via.length > 0 && words.length === 1 && /^[\w./-]+\s/.test(words[0]?.text ?? "") && !words[0]?.open) {
      this.#nested(words[0]?.text ?? "", "bash", via, input);
    }

    const at = this.commands.length;
    const running = this.#runningOf(invocation);
    const foreign = readForeign(running.foreign, program);
    const files = this.#filesOf(invocation, running, foreign.files);
    const command = this.#describe(invocation, running, files, foreign.evaluates);
    const given = joinWords(
      [input, ...files.flatMap(({ path, access }) => (access === "write" ? [] : (this.#held(path) ?? [])))],
      "\n",
    );
    this.#spend(given.text.length / 64);
    const printed = printedBy(program, command.args, given.text.trim());
    const { hazards, onlyQueries, scripts } = weighCommand(program, command.args, given.text, running.foreign);
    for (const hazard of hazards) this.hazards.push({ ...hazard, command: at });
    if (
      onlyQueries &&
      !this.#recalls &&
      invocation.reads.length === 0 &&
      (input.text !== "" || input.from.length === 0)
    )
      this.queries.add(at);
    const copies = programs().copiers.has(program);
    this.#record(invocation, command, files, copies ? this.#copied(command.args) : printed);

    this.#addStarted(invocation, running, [...foreign.commands, ...scripts]);
    return printed;
  }

  /** `scripts` are the shell commands that its code or its statements spell out. */
  #addStarted(invocation: Invocation, { code, shell }: Running, scripts: string[]): void {
    const { words, via, input } = invocation;
    const [program, none] = [programOf(words[0]), literal("")];
    const inside = [...via, program];
    // `sh -c SCRIPT a b` numbers its operands from 0.
    const script = programs().shells.has(program) ? words.indexOf(code?.inline?.[0] as Word) : -1;
    for (const [at, word] of script > 0 ? words.slice(script + 1).entries() : [])
      this.variables.set(String(at), [word]);
    if (shell.trim()) this.#nested(shell, code?.grammar ?? "bash", inside, code?.inline ? input : none);
    const inAwk = program.endsWith("awk") ? readForeign(textsOf(words.slice(1)).join("\n"), program).commands : [];
    for (const inner of [...scripts, ...inAwk]) this.#nested(inner, "bash", inside, none);
    for (const inner of program === "find" ? foundCommands(words) : []) {
      this.add({ words: inner, assigns: [], via: inside, input: none, reads: [], writes: [] });
    }
    const guessed = code?.inline ? undefined : guessInner(words, (count) => this.#spend(count));
    if (guessed) this.add({ ...invocation, words: guessed, assigns: [], via: inside, writes: [] });
  }

  #spend(words: number): void {
    this.#words += words;
    if (this.#words > MOST_WORDS) throw new TooComplex("it is too long to follow");
  }

  #checkLimits({ words, via }: Invocation): void {
    if (this.commands.length >= MOST_COMMANDS) throw new TooComplex(`it holds more than ${MOST_COMMANDS} commands`);
    if (via.length > MOST_WRAPPERS) throw new TooComplex(`it wraps a command more than ${MOST_WRAPPERS} times`);
    this.#spend(words.length);
  }

  #runningOf({ words, input, reads }: Invocation): Running {
    const code = codeOf(words);
    const binary = words[0]?.text.includes("/") ? words[0] : undefined;
    const file = code ? code.file : binary;
    const stdin = code ? [input, ...reads.map((word) => this.#contentOf(word))] : [];
    const source = code?.inline ?? (file ? [this.#contentOf(file)] : stdin);
    const text = textsOf(source).join(" ");
    const isShell = code ? code.grammar !== undefined : !/^#!(?!.*sh\b)/.test(text);
    return { code, binary, source, shell: isShell ? text : "", foreign: isShell ? "" : text };
  }

  #filesOf({ words, input, reads, writes }: Invocation, { code, binary }: Running, inCode: FileUse[]): FileUse[] {
    const inline = new Set(code?.inline);
    const program = programOf(words[0]);
    const operands = textsOf(words.slice(1).filter((word) => !inline.has(word) && word !== code?.file));
    const named = cmdletAction(program, operands)
      ? filesOfCmdlet(program, operands, input.text.split("\n"))
      : filesOf(program, operands);
    return [
      ...(code?.grammar && code.inline ? [] : named),
      ...inCode,
      ...uses("run", [binary ?? [], code?.file ?? []].flat()),
      ...uses(code && !code.inline && !code.file ? "run" : "read", reads),
      ...uses("write", writes),
    ]
      .filter(({ path }) => !/^(?:-?|\d|\/dev\/(?:null|std\w+|tty|fd\/\d+))$/.test(path))
      .map((file) => ({ ...file, path: resolvePath(file.path, this.directory), command: this.commands.length }));
  }

  #describe(
    invocation: Invocation,
    { code, binary, source, foreign }: Running,
    files: FileUse[],
    evaluates: boolean,
  ): ShellCommand {
    const { words, assigns, via, input, reads, writes } = invocation;
    const [name, program, args] = [words[0], programOf(words[0]), textsOf(words.slice(1))];
    const sockets = files.flatMap(({ path }) => /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1] ?? []);
    const hosts = sockets.length > 0 ? sockets : hostsOf(program, args, foreign);
    const given = [...words, ...reads, ...writes, input, ...files.flatMap(({ path }) => this.written.get(path) ?? [])];
    const run = [...source, (binary ? this.#contentOf(binary) : name) ?? literal("")];
    // Inline code that evaluates something is taken to evaluate its input, and whatever it fetches.
    if (evaluates) run.push(input, { ...input, from: hosts ? [this.commands.length] : [] });
    const passesOn = (at: number) =>
      this.commands[at]?.program === "cat" && this.commands[at].args.every((arg) => arg === "-");
    const fromTerminal =
      !input.text &&
      reads.length === 0 &&
      input.from.every(passesOn) &&
      !args.some((arg) => /^--(?:version|help)$/.test(arg));
    return {
      program,
      args,
      via,
      computed:
        name !== undefined &&
        ((program !== "?" && /[*?]|\[./.test(program)) || (name.open && /[$`}]|^$/.test(program))),
      interactive: fromTerminal && (code ? !code.inline && !code.file : awaitsInput(program, args)),
      variables: [...new Set(given.flatMap((word) => word.variables))],
      assigns,
      network: hosts !== undefined,
      hosts: hosts ?? [],
      fedBy: [...new Set(given.flatMap((word) => word.from))],
      runs: [...new Set(run.flatMap((word) => word.from))],
    };
  }

  #copied(args: string[]): string {
    const sources = operandsOf(args).slice(0, -1);
    return sources.flatMap((path) => this.#held(resolvePath(path, this.directory))?.text ?? []).join("\n");
  }

  #record({ writes }: Invocation, command: ShellCommand, files: FileUse[], printed: string): void {
    const from = [this.commands.push(command) - 1];
    const appends =
      writes.some((word) => word.appends) || (hasFlag(command.args, "a", "--append") && command.program === "tee");
    for (const file of files) {
      this.files.push(file);
      if (file.access !== "write") continue;
      // A write may only change the mode, or stand behind a condition, so what this script put there before still counts.
      // Text that replaces comes first, where an open quote in the old text cannot swallow it.
      const replaces = printed !== "" && !appends;
      const held = replaces ? this.written.get(file.path) : this.#held(file.path);
      const parts = (replaces ? [printed, held?.text] : [held?.text, printed]).filter(Boolean);
      this.written.set(file.path, { ...literal(parts.join("\n")), from, partial: held?.partial });
    }
    if (command.program === "cd" || command.program === "pushd")
      this.directory = resolvePath(operandsOf(command.args)[0] ?? "~", this.directory);
  }

  /** `<(…)` stands for a file that holds what its commands print. */
  substitute(name: string, content: Word): void {
    this.written.set(resolvePath(name, this.directory), content);
  }

  #held(path: string): (Word & KnownText) | undefined {
    const own = this.written.get(path);
    const earlier = own ? undefined : this.#disk(path);
    const held = earlier ? { ...literal(""), ...earlier } : own;
    this.#recalls ||= earlier !== undefined;
    if (held?.partial) this.fragments.add(held.text);
    return held;
  }

  #contentOf(file: Word): Word {
    return this.#held(resolvePath(file.text, this.directory)) ?? { ...file, text: "", from: [] };
  }
}

const uses = (access: FileUse["access"], words: Word[]): FileUse[] =>
  words.map(({ text }) => ({ path: text, access, recursive: false }));
