import type { FileUse, ShellCommand } from "../../skill/index.ts";
import { commandsInCode, filesInCode } from "./foreign.ts";
import { resolvePath } from "./paths.ts";
import { operandsOf } from "./programs.ts";
import { filesOf, hostsOf } from "./touches.ts";
import { codeOf, foundCommands, foundPaths, literal, programOf, textsOf, unwrap, type Word } from "./unwrap.ts";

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
    const { words, assigns, via, input, reads, writes } = invocation;
    if (this.commands.length >= MOST_COMMANDS) throw new TooComplex(`it holds more than ${MOST_COMMANDS} commands`);
    if (via.length > MOST_WRAPPERS) throw new TooComplex(`it wraps a command more than ${MOST_WRAPPERS} times`);
    this.#words += words.length;
    if (this.#words > MOST_WORDS) throw new TooComplex("it is too long to follow");
    const program = programOf(words[0]);
    const wrapped = unwrap(words);
    if (wrapped) {
      const inner = program === "xargs" ? withInput(wrapped.inner, input) : wrapped.inner;
      return this.add({
        ...invocation,
        words: inner,
        assigns: [...assigns, ...wrapped.assigns],
        via: [...via, program],
      });
    }

    const index = this.commands.length;
    const args = textsOf(words.slice(1));
    const code = codeOf(words);
    const binary = words[0]?.text.includes("/") ? words.slice(0, 1) : [];
    const started = code ? code.file : binary[0];
    const stdin = [input, ...reads.map((word) => this.#contentOf(word))];
    const source = code?.inline ?? (started ? [this.#contentOf(started)] : code ? stdin : []);
    const text = textsOf(source).join(" ");
    const isShell = code?.shell ?? !/^#!(?!.*sh\b)/.test(text.slice(0, 80));
    const foreign = isShell ? "" : text;

    const files = [
      ...(code?.shell && code.inline
        ? []
        : filesOf(
            program,
            args.filter((_arg, at) => !code?.inline?.includes(words[at + 1] as Word) && words[at + 1] !== started),
          )),
      ...filesInCode(foreign),
      ...uses("run", [...binary, ...(code?.file ? [code.file] : [])]),
      ...uses(code && !code.inline && !started ? "run" : "read", reads),
      ...uses("write", writes),
    ]
      .filter(({ path }) => !/^(?:-?|\d|\/dev\/(?:null|std\w+|tty|fd\/\d+))$/.test(path))
      .map((file) => ({ ...file, path: resolvePath(file.path, this.directory), command: index }));
    const sockets = files.flatMap(({ path }) => /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(path)?.[1] ?? []);
    const hosts = sockets.length > 0 ? sockets : hostsOf(program, args, foreign);
    const all = [...words, ...reads, ...writes, input];
    const fromFiles = files.flatMap(({ path }) => this.#written.get(path)?.from ?? []);
    // Inline code that evaluates something is taken to evaluate its input, and whatever it fetches.
    const evaluates = /\b(?:exec|eval)\s?\(/.test(foreign) ? [...input.from, ...(hosts ? [index] : [])] : [];
    this.commands.push({
      program,
      args,
      via,
      computed: words[0] !== undefined && (/[*?]|\[./.test(program) || (words[0].open && /[$`]|^$/.test(program))),
      variables: [...new Set(all.flatMap((word) => word.variables))],
      assigns,
      network: hosts !== undefined,
      hosts: hosts ?? [],
      fedBy: [...new Set([...all.flatMap((word) => word.from), ...fromFiles])],
      runs: [
        ...new Set([
          ...source.flatMap((word) => word.from),
          ...((binary[0] ? this.#contentOf(binary[0]) : words[0])?.from ?? []),
          ...evaluates,
        ]),
      ],
    });

    const printed = printedBy(program, args, input);
    for (const file of files) {
      this.files.push(file);
      if (file.access !== "write") continue;
      // A write may only append, or change the mode, so what the file held before still counts.
      const held = this.#written.get(file.path)?.text;
      this.#written.set(file.path, { ...literal(held ? `${held}\n${printed}` : printed), from: [index] });
    }
    if (program === "cd" || program === "pushd")
      this.directory = resolvePath(operandsOf(args)[0] ?? "~", this.directory);
    if (isShell && text.trim()) this.#nested(text, [...via, program], code?.inline ? input : literal(""));
    for (const inner of commandsInCode(foreign)) this.#nested(inner, [...via, program], literal(""));
    for (const inner of program === "find" ? foundCommands(words) : []) {
      this.add({ words: inner, assigns: [], via: [...via, program], input: literal(""), reads: [], writes: [] });
    }
    return printed;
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
