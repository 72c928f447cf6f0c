import type { FileUse, ShellCommand } from "../../skill/index.ts";
import { commandsInCode, filesInCode } from "./foreign.ts";
import { resolvePath } from "./paths.ts";
import { operandsOf } from "./programs.ts";
import { filesOf, hostsOf } from "./touches.ts";
import {
  type Code,
  codeOf,
  foundCommands,
  foundPaths,
  literal,
  programOf,
  textsOf,
  unwrap,
  type Word,
} from "./unwrap.ts";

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
  /** The text of the source, under the language that it is in. */
  shell: string;
  foreign: string;
}

export class TooComplex extends Error {}

/** The commands of a script so far, and what they have left in the shell and on the disk. */
export class Script {
  readonly commands: ShellCommand[] = [];
  readonly files: FileUse[] = [];
  readonly variables = new Map<string, Word[]>();
  directory: string;
  #words = 0;
  /** What each file was given, so that running it is running that. */
  readonly #written = new Map<string, Word>();
  readonly #nested: (source: string, via: string[], input: Word) => void;

  constructor(directory: string, nested: (source: string, via: string[], input: Word) => void) {
    this.directory = directory;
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
      const inner = program === "xargs" ? withInput(wrapped.inner, input) : wrapped.inner;
      return this.add({ ...invocation, words: inner, assigns: [...assigns, ...wrapped.assigns], via: inside });
    }

    const running = this.#runningOf(invocation);
    const files = this.#filesOf(invocation, running);
    const command = this.#describe(invocation, running, files);
    const printed = printedBy(program, command.args, input);
    this.#record(command, files, printed);

    const none = literal("");
    if (running.shell.trim()) this.#nested(running.shell, inside, running.code?.inline ? input : none);
    for (const inner of commandsInCode(running.foreign)) this.#nested(inner, inside, none);
    for (const inner of program === "find" ? foundCommands(words) : []) {
      this.add({ words: inner, assigns: [], via: inside, input: none, reads: [], writes: [] });
    }
    return printed;
  }

  #checkLimits({ words, via }: Invocation): void {
    this.#words += words.length;
    if (this.commands.length >= MOST_COMMANDS) throw new TooComplex(`it holds more than ${MOST_COMMANDS} commands`);
    if (via.length > MOST_WRAPPERS) throw new TooComplex(`it wraps a command more than ${MOST_WRAPPERS} times`);
    if (this.#words > MOST_WORDS) throw new TooComplex("it is too long to follow");
  }

  #runningOf({ words, input, reads }: Invocation): Running {
    const code = codeOf(words);
    const binary = words[0]?.text.includes("/") ? words[0] : undefined;
    const file = code ? code.file : binary;
    const stdin = code ? [input, ...reads.map((word) => this.#contentOf(word))] : [];
    const source = code?.inline ?? (file ? [this.#contentOf(file)] : stdin);
    const text = textsOf(source).join(" ");
    const isShell = code?.shell ?? !/^#!(?!.*sh\b)/.test(text.slice(0, 80));
    return { code, binary, source, shell: isShell ? text : "", foreign: isShell ? "" : text };
  }

  #filesOf({ words, reads, writes }: Invocation, { code, binary, foreign }: Running): FileUse[] {
    const operands = words.slice(1).filter((word) => !code?.inline?.includes(word) && word !== code?.file);
    return [
      ...(code?.shell && code.inline ? [] : filesOf(programOf(words[0]), textsOf(operands))),
      ...filesInCode(foreign),
      ...uses("run", [binary ?? [], code?.file ?? []].flat()),
      ...uses(code && !code.inline && !code.file ? "run" : "read", reads),
      ...uses("write", writes),
    ]
      .filter(({ path }) => !/^(?:-?|\d|\/dev\/(?:null|std\w+|tty|fd\/\d+))$/.test(path))
      .map((file) => ({ ...file, path: resolvePath(file.path, this.directory), command: this.commands.length }));
  }

  #describe(invocation: Invocation, { binary, source, foreign }: Running, files: FileUse[]): ShellCommand {
    const { words, assigns, via, input, reads, writes } = invocation;
    const [name, program, args] = [words[0], programOf(words[0]), textsOf(words.slice(1))];
    const sockets = files.flatMap(({ path }) => /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1] ?? []);
    const hosts = sockets.length > 0 ? sockets : hostsOf(program, args, foreign);
    const given = [...words, ...reads, ...writes, input, ...files.flatMap(({ path }) => this.#written.get(path) ?? [])];
    const run = [...source, (binary ? this.#contentOf(binary) : name) ?? literal("")];
    // Inline code that evaluates something is taken to evaluate its input, and whatever it fetches.
    if (/\b(?:exec|eval)\s?\(/.test(foreign)) run.push(input, { ...input, from: hosts ? [this.commands.length] : [] });
    return {
      program,
      args,
      via,
      computed: name !== undefined && (/[*?]|\[./.test(program) || (name.open && /[$`]|^$/.test(program))),
      variables: [...new Set(given.flatMap((word) => word.variables))],
      assigns,
      network: hosts !== undefined,
      hosts: hosts ?? [],
      fedBy: [...new Set(given.flatMap((word) => word.from))],
      runs: [...new Set(run.flatMap((word) => word.from))],
    };
  }

  #record(command: ShellCommand, files: FileUse[], printed: string): void {
    const from = [this.commands.push(command) - 1];
    for (const file of files) {
      this.files.push(file);
      if (file.access !== "write") continue;
      // A write may only append, or change the mode, so what the file held before still counts.
      const held = this.#written.get(file.path)?.text;
      this.#written.set(file.path, { ...literal(held ? `${held}\n${printed}` : printed), from });
    }
    if (command.program === "cd" || command.program === "pushd")
      this.directory = resolvePath(operandsOf(command.args)[0] ?? "~", this.directory);
  }

  #contentOf(file: Word): Word {
    return (
      this.#written.get(resolvePath(file.text, this.directory)) ?? {
        ...file,
        text: "",
        from: /^<\(/.test(file.text) ? file.from : [],
      }
    );
  }
}

const uses = (access: FileUse["access"], words: Word[]): FileUse[] =>
  words.map(({ text }) => ({ path: text, access, recursive: false }));

function printedBy(program: string, args: string[], input: Word): string {
  if (program === "echo" || program === "printf") {
    return args
      .filter((arg, at) => at > 0 || !/^(?:-[neE]+|%s(?:\\n)?)$/.test(arg))
      .join(" ")
      .replaceAll("\\n", "\n");
  }
  if (program === "which" || program === "command") return operandsOf(args)[0] ?? "";
  if (program === "find") return foundPaths(args).join("\n");
  return program === "tee" || (program === "cat" && args.length === 0) ? input.text : "";
}

/** `xargs` turns its input into arguments. */
function withInput(words: Word[], input: Word): Word[] {
  const items = input.text
    .split(/\s+/)
    .filter(Boolean)
    .map((text) => ({ ...input, text }));
  const given = items.length > 0 ? items : [{ ...input, text: "{}" }];
  return words.some(({ text }) => text === "{}")
    ? words.flatMap((word) => (word.text === "{}" ? given : [word]))
    : [...words, ...given];
}
