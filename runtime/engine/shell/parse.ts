import type * as Bash from "unbash";
import { unbash } from "../../on-demand.cjs";
import type { FileUse, Hazard, Shell } from "../../skill/index.ts";
import { readCmd } from "./cmd.ts";
import type { Grammar } from "./code.ts";
import { readPowerShell } from "./powershell.ts";
import { type Disk, type Invocation, type KnownText, Script } from "./script.ts";
import { literal, TooComplex, textsOf, type Word } from "./word.ts";

/** All the text that is parsed or expanded, which nesting and variables can make far more than was written. */
const MOST_CHARACTERS = 2 ** 21;
const MOST_WORDS = 50_000;

let bash: typeof Bash | undefined;
const parser = () => (bash ??= unbash());

/** An expansion that is not plainly closed. The parser may read on to the end from each, before it can be stopped. */
const OPENING = /[$<>]\((?![^()'"\\`#]{0,200}\))|\$\{(?![^{}'"\\`]{0,200}\})|\$\[/g;
const parsingWork = (text: string) => text.length * (1 + (text.match(OPENING)?.length ?? 0) / 2);

export interface ParsedShell extends Shell {
  files: FileUse[];
  hazards: Hazard[];
  /** The commands that give a database nothing but reads. */
  queries: Set<number>;
  written: Map<string, KnownText>;
}

type Surroundings = Pick<Invocation, "via" | "input" | "reads" | "writes">;

/** Every command that the script could start, whichever way its conditions go. Nothing is run. */
export function parseShell(source: string, directory: string, grammar: Grammar, disk: Disk): ParsedShell {
  const script = new Script(directory, disk, read);
  const spent = { characters: 0, words: 0 };
  const functions = new Map<string, Bash.SyntaxNode>();
  let error: string | undefined;

  function spend(characters: number): void {
    spent.characters += characters;
    if (spent.characters > MOST_CHARACTERS || ++spent.words > MOST_WORDS)
      throw new TooComplex("it is too long to follow");
  }

  function readBash(text: string, around: Surroundings): void {
    spend(parsingWork(text));
    const start = script.directory;
    visit(parser().parse(text.replaceAll("\r\n", "\n")), around);
    // To Bash on Linux a carriage return is a letter. Where that can move the end of a line or of a here-document, the
    // script is read that way too. Its syntax errors then only show that it was meant the first way.
    if (!text.includes("\r") || !/\r(?!\n)|(?<!\r)\n|\\\r/.test(text)) return;
    const known = error;
    spend(parsingWork(text));
    script.directory = start;
    visit(parser().parse(text.replaceAll("\r", "\u240d")), around);
    error = known;
  }

  function read(text: string, language: Grammar, via: string[], input: Word): void {
    const [before, known] = [script.directory, error];
    if (language === "bash") readBash(text, { via, input, reads: [], writes: [] });
    else {
      spend(text.length);
      (language === "cmd" ? readCmd : readPowerShell)(text, script, via, spend);
    }
    if (script.fragments.has(text)) error = known;
    if (!/^(?:eval|source|\.)$/.test(via.at(-1) ?? "")) script.directory = before;
  }

  /** Visits a node, and gives what it prints along with the commands that print it. */
  function output(node: Bash.SyntaxNode, around: Surroundings): Word {
    const first = script.commands.length;
    const text = visit(node, around);
    return { ...literal(text), from: Array.from({ length: script.commands.length - first }, (_, at) => first + at) };
  }

  function expandPart(part: Bash.WordPart, around: Surroundings): Word[] {
    if (part.type === "DoubleQuoted" || part.type === "LocaleString") return joined(part.parts, around);
    if (part.type === "BraceExpansion" && /^\{[^{}$`,]*,[^{}$`]*\}$/.test(part.text)) {
      return part.text
        .slice(1, -1)
        .replace(/["'\\]/g, "")
        .split(",")
        .map(literal);
    }
    if (part.type === "SimpleExpansion" || (part.type === "ParameterExpansion" && !part.operation && !part.index)) {
      const name = part.text.replace(/[${}]/g, "");
      const known = script.variables.get(name) ?? (name === "IFS" ? [literal(" ")] : undefined);
      return known ?? [{ text: part.text, from: [], variables: [name], open: true }];
    }
    if ("value" in part) return [literal(part.value)];
    // The parser reads a substitution again at each level that holds it.
    spend(parsingWork(part.text));
    const before = script.directory;
    const { text, from } = output(part, { ...around, reads: [], writes: [] });
    script.directory = before;
    if (part.type === "ProcessSubstitution") script.substitute(part.text, { ...literal(text), from });
    const variables = part.type === "ParameterExpansion" ? [part.parameter] : [];
    return [
      text && part.type === "CommandExpansion"
        ? { ...literal(text), from }
        : { text: part.text, from, variables, open: true },
    ];
  }

  /** Each way to read the parts: braces and a loop's variable give several. */
  function joined(parts: readonly Bash.WordPart[], around: Surroundings): Word[] {
    let words = [literal("")];
    for (const part of parts) {
      const endings = expandPart(part, around);
      words = words.flatMap((word) =>
        endings.map((ending) => {
          spend(ending.text.length + (words.length * endings.length > 1 ? word.text.length : 0));
          return {
            text: word.text + ending.text,
            from: [...new Set([...word.from, ...ending.from])],
            variables: [...new Set([...word.variables, ...ending.variables])],
            open: word.open || ending.open,
          };
        }),
      );
    }
    return words;
  }

  function expand(word: Bash.Word | undefined, around: Surroundings): Word[] {
    if (word?.parts) return joined(word.parts, around);
    spend(0);
    return word ? [literal(word.value)] : [];
  }

  /** The shell cuts what an unquoted variable holds into words. */
  function fields(word: Bash.Word | undefined, around: Surroundings): Word[] {
    const words = expand(word, around);
    if (!word?.parts?.some(({ type }) => type.endsWith("Expansion")) || /["']/.test(word.text)) return words;
    return words.flatMap((one) =>
      one.open
        ? [one]
        : one.text
            .split(/\s+/)
            .filter(Boolean)
            .map((text) => ({ ...one, text })),
    );
  }

  function redirected(redirects: readonly Bash.Redirection[], around: Surroundings): Surroundings {
    const inside = { ...around, reads: [...around.reads], writes: [...around.writes] };
    for (const redirect of redirects) {
      if (redirect.type === "Redirect") {
        const targets = expand(redirect.target, around);
        if (!redirect.operator.includes(">")) inside.reads.push(...targets);
        else inside.writes.push(...targets.map((word) => ({ ...word, appends: redirect.operator.includes(">>") })));
      } else if (redirect.type === "HereString") inside.input = expand(redirect.target, around)[0] ?? inside.input;
      else
        inside.input = (redirect.body.parts && joined(redirect.body.parts, around)[0]) || literal(redirect.body.text);
    }
    return inside;
  }

  function command(node: Bash.Command, around: Surroundings): string {
    const assignments = [...node.prefix, ...node.args].filter((part) => part.type === "Assignment");
    const words = [node.name, ...node.args].flatMap((word) => (word?.type === "Word" ? fields(word, around) : []));
    for (const { name, value } of assignments) {
      script.variables.set(
        name,
        (value.type === "Word" ? [value] : value.elements).flatMap((word) => expand(word, around)),
      );
    }
    const assigns = assignments.map(({ name }) => name);
    if (words[0]?.text === "unset") assigns.push(...textsOf(words.slice(1)));
    const inside = redirected(node.redirects, around);
    const printed = script.add({ words, assigns, ...inside });
    const [name = "", ...args] = textsOf(words);
    if (name === "set" && args[0] === "--") setOperands(words.slice(2));
    // A function is read again with its arguments. While it is, a call of itself is not followed.
    const body = args.length > 0 ? functions.get(name) : undefined;
    if (!body) return printed;
    functions.delete(name);
    setOperands(words.slice(1));
    const output = visit(body, inside);
    setOperands([]);
    functions.set(name, body);
    return output;
  }

  function setOperands(words: Word[]): void {
    for (const name of "123456789@*") {
      const given = /\d/.test(name) ? words.slice(Number(name) - 1, Number(name)) : words;
      if (given.length > 0) script.variables.set(name, given);
      else script.variables.delete(name);
    }
  }

  function visit(node: Bash.SyntaxNode, around: Surroundings): string {
    if (node.type === "Command") return command(node, around);
    if (node.type === "Redirected") return visit(node.command, redirected(node.redirects, around));
    if (node.type === "Pipeline") {
      return node.commands.reduce((input, stage) => output(stage, { ...around, input }), around.input).text;
    }
    if (node.type === "For") {
      script.variables.set(node.name.value, node.wordlist?.flatMap((word) => fields(word, around)) ?? []);
      return visit(node.body, around);
    }
    if (node.type === "Function") functions.set(node.name.value, node.body);
    if (node.type === "Script") error ??= node.errors?.[0]?.message;
    const before = script.directory;
    const printed: string[] = [];
    parser().forEachChild(node, (child) => printed.push(visit(child, around)));
    if (node.type === "Subshell") script.directory = before;
    return printed.filter(Boolean).join("\n");
  }

  try {
    read(source, grammar, [], literal(""));
  } catch (cause) {
    if (!(cause instanceof TooComplex || cause instanceof RangeError)) throw cause;
    error = cause.message;
  }
  const { commands, files, hazards, queries } = script;
  const written = new Map([...script.written].map(([path, { text, partial }]) => [path, { text, partial }]));
  return { commands, files, hazards, queries, written, error };
}
