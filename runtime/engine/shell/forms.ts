/**
 * A form is one line of a pack that describes commands, such as `git branch -d|--delete -f|--force`.
 * docs/coding.md has the syntax.
 */
import { cached } from "../tokens/cached.ts";
import { fits } from "../tokens/wildcard.ts";

interface WordTerm {
  choices: string[];
  /** Other operands may come before it. */
  anywhere: boolean;
}

export interface Form {
  programs: string[];
  words: WordTerm[];
  /** One option of each group must be given, and none of `without`. */
  options: string[][];
  without: string[];
}

export function compileForm(line: string): Form {
  const [programs = "", ...terms] = line.trim().split(/\s+/);
  const form: Form = { programs: programs.toLowerCase().split("|"), words: [], options: [], without: [] };
  for (const [at, term] of terms.entries()) {
    if (term.startsWith("!")) form.without.push(...term.slice(1).split("|"));
    else if (term.startsWith("-") && term !== "--") form.options.push(term.split("|"));
    else if (term !== "...")
      form.words.push({ choices: term.toLowerCase().split("|"), anywhere: terms[at - 1] === "..." });
  }
  return form;
}

interface Option {
  name: string;
  /** Written after `=`, or the rest of a cluster such as `-XDELETE`. */
  attached: string | undefined;
  /** The next argument, which may or may not be its value. */
  next: string | undefined;
}

interface Operand {
  text: string;
  /** Its place among the arguments. */
  at: number;
  /** It may be the value of the option before it, or vanish when the shell expands it. */
  doubtful: boolean;
}

export interface Arguments {
  options: Option[];
  operands: Operand[];
  /** The program takes `--har` for `--hard`. */
  abbreviates: boolean;
}

/** `-fdx` is three options, up to the first that takes a value. The whole may also be one, as `-destroy` is. */
function optionsIn(arg: string, next: string | undefined, valued: Set<string>): Option[] {
  const [, name = arg, attached] = /^([^=:]+)[=:](.*)$/s.exec(arg) ?? [];
  const options = [{ name: name.length > 2 ? name.toLowerCase() : name, attached, next }];
  const letters = name.length > 2 ? (/^-([a-zA-Z]{1,52})(?![\w-]*-)/.exec(arg)?.[1] ?? "") : "";
  for (const [at, letter] of [...letters].entries()) {
    options.push({ name: `-${letter}`, attached: arg.slice(at + 2) || undefined, next });
    if (valued.has(`-${letter}`)) break;
  }
  return options;
}

/** `valued` holds the options that are known to take a value. Any other may take one too. */
export function readArguments(args: string[], valued: Set<string>, abbreviates = false): Arguments {
  const read: Arguments = { options: [], operands: [], abbreviates };
  let [ended, afterOption] = [false, false];
  for (let at = 0; at < args.length; at++) {
    const text = args[at] as string;
    if (ended || !/^-./.test(text) || text === "--") {
      read.operands.push({ text, at, doubtful: afterOption || text === "--" || /^(?:\$|$)/.test(text) });
      ended ||= text === "--";
      afterOption = false;
      continue;
    }
    const options = optionsIn(text, args[at + 1], valued);
    const last = options.at(-1) as Option;
    const takesNext = valued.has(last.name) && last.attached === undefined;
    for (const option of options) read.options.push(option);
    afterOption = !takesNext && !text.includes("=");
    if (takesNext) at++;
  }
  return read;
}

const isOff = (value: string | undefined) => /^(?:\$?false|none|no|0)$/i.test(value ?? "");

function isOption({ name, attached, next }: Option, wanted: string, abbreviates: boolean): boolean {
  const [wantedName = "", value] = wanted.split("=");
  const pattern = wantedName.length > 2 ? wantedName.toLowerCase() : wantedName;
  if (!fits(name, pattern) && !(abbreviates && name.length > 3 && pattern.startsWith(name))) return false;
  return value === undefined ? !isOff(attached) : fits((attached ?? next ?? "").toLowerCase(), value.toLowerCase());
}

export const hasOption = ({ options, abbreviates }: Arguments, choices: string[]): boolean =>
  options.some((option) => choices.some((wanted) => isOption(option, wanted, abbreviates)));

/** A later `--dry-run=false` or `--no-dry-run` takes an earlier one back. */
export function isDryRun({ options }: Arguments, flags: Set<string>): boolean {
  const last = options.findLast(({ name }) => flags.has(name.replace(/^--no-/, "--")));
  return last !== undefined && flags.has(last.name) && !isOff(last.attached ?? last.next);
}

const TREE = /^:|\/$|(?:^|\/)\.\.?$|^\.\/[a-z][\w-]*$|\*/;
/** With no disk to look at, a name in lower case that has no extension is taken for a directory. */
const FOLDER = /(?:^|\/)[a-z_][\w-]*$/;

function isWord(text: string, choice: string): boolean {
  if (choice === "<tree>") return TREE.test(text);
  if (choice.endsWith("<folder>"))
    return text.startsWith(choice.slice(0, -"<folder>".length)) && (TREE.test(text) || FOLDER.test(text));
  return (text !== "--" || choice === "--") && fits(text.toLowerCase(), choice);
}

/** The operands that the form's words stand for. All ways to skip doubtful operands are tried side by side. */
function matchWords(terms: WordTerm[], operands: Operand[]): Operand[] | undefined {
  if (terms.length === 0) return [];
  let ways = new Map<number, Operand[]>([[0, []]]);
  for (const operand of operands) {
    const next = new Map<number, Operand[]>();
    for (const [done, matched] of ways) {
      const { choices, anywhere } = terms[done] as WordTerm;
      if (anywhere || operand.doubtful) next.set(done, matched);
      if (!choices.some((choice) => isWord(operand.text, choice))) continue;
      if (done + 1 === terms.length) return [...matched, operand];
      next.set(done + 1, [...matched, operand]);
    }
    if (next.size === 0) break;
    ways = next;
  }
  return undefined;
}

export interface Match {
  /** The operands after its subcommand, with any that may be an option's value. */
  targets: string[];
  /** The place of the first argument after the form's words. */
  end: number;
}

export function matchForm(form: Form, args: Arguments): Match | undefined {
  const matched = matchWords(form.words, args.operands);
  if (!matched || !form.options.every((choices) => hasOption(args, choices))) return undefined;
  // Git takes `-n` back with `--no-dry-run`, and `-i` with `--no-interactive`.
  const isTakenBack = args.options.some(({ name }) => /^--no-(?:dry|interactive)/.test(name));
  if (!isTakenBack && hasOption({ ...args, abbreviates: false }, form.without)) return undefined;
  const spelled = matched.filter(({ text }, at) =>
    form.words[at]?.choices.some((choice) => /^[a-z][^<]*$/.test(choice) && isWord(text, choice)),
  );
  const after = args.operands.filter(({ text, at }) => at > (spelled.at(-1)?.at ?? -1) && text !== "--");
  return {
    targets: after.map(({ text }) => text),
    end: (matched.at(-1)?.at ?? -1) + 1,
  };
}

/** Forms by program, each with what it stands for. */
export class FormIndex<Meaning> {
  readonly #exact = new Map<string, [Form, Meaning][]>();
  readonly #wild: [program: string, Form, Meaning][] = [];

  constructor(lines: [line: string, Meaning][]) {
    for (const [line, meaning] of lines) {
      const form = compileForm(line);
      for (const program of form.programs) {
        if (program.includes("*")) this.#wild.push([program, form, meaning]);
        else this.#exact.set(program, [...(this.#exact.get(program) ?? []), [form, meaning]]);
      }
    }
  }

  readonly formsOf = cached({ most: 256, longest: 64 }, (program): [Form, Meaning][] => {
    const wild = this.#wild.filter(([pattern]) => fits(program, pattern));
    return [...(this.#exact.get(program) ?? []), ...wild.map(([, form, meaning]): [Form, Meaning] => [form, meaning])];
  });

  matches(program: string, args: Arguments): [Match, Meaning][] {
    return this.formsOf(program).flatMap(([form, meaning]): [Match, Meaning][] => {
      const match = matchForm(form, args);
      return match ? [[match, meaning]] : [];
    });
  }
}
