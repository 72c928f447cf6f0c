import { hasFlag, isInterpreter, operandsOf, programs } from "./programs.ts";

/** A word of a command, with the commands whose output is part of it. */
export interface Word {
  text: string;
  from: number[];
  variables: string[];
  /** Some of it is only known once the script runs. */
  open: boolean;
}

export const literal = (text: string): Word => ({ text, from: [], variables: [], open: false });
export const textsOf = (words: Word[]): string[] => words.map(({ text }) => text);
export const programOf = (word: Word | undefined): string =>
  (word?.text.slice(word.text.lastIndexOf("/") + 1) ?? "").toLowerCase().replace(/\.exe$/, "");

/** What a wrapper such as `sudo` or `xargs` starts, and the variables that it sets for it. */
export function unwrap(words: Word[]): { inner: Word[]; assigns: string[] } | undefined {
  const program = programOf(words[0]);
  const runner = programs().runners.has(`${program} ${words[1]?.text}`);
  const wrapper = programs().wrappers.get(runner ? "npx" : program);
  if (!wrapper || (program === "command" && /^-[vV]$/.test(words[1]?.text ?? "")) || codeOf(words)) return undefined;
  const assigns: string[] = [];
  let at = runner ? 2 : 1;
  for (let operands = wrapper.operands; at < words.length; at++) {
    const text = words[at]?.text ?? "";
    if (wrapper.valued.has(text)) at++;
    else if (/^\w+=/.test(text)) assigns.push(text.slice(0, text.indexOf("=")));
    else if (!text.startsWith("-") && operands-- === 0) break;
  }
  return at < words.length ? { inner: words.slice(at), assigns } : undefined;
}

/** The commands that `find` starts for each file, with its starting points in the place of `{}`. */
export function foundCommands(words: Word[]): Word[][] {
  const commands: Word[][] = [];
  const roots = foundPaths(textsOf(words.slice(1))).map(literal);
  let current: Word[] | undefined;
  for (const word of words) {
    if (current && /^[;+]$/.test(word.text)) current = undefined;
    else if (current) current.push(...(word.text === "{}" ? roots : [word]));
    else if (/^-(?:exec|ok)(?:dir)?$/.test(word.text)) {
      current = [];
      commands.push(current);
    }
  }
  return commands;
}

/** What `find` matches, as paths with wildcards. */
export function foundPaths(args: string[]): string[] {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const end = rest.findIndex((arg) => /^[-(!]/.test(arg));
  const roots = rest.slice(0, end < 0 ? undefined : end).slice(0, 32);
  const names = rest.filter((_arg, at) => /^-i?(?:name|path|regex)$/.test(rest[at - 1] ?? "")).slice(0, 32);
  // Nothing is lost with an empty file.
  if (names.length === 0 && rest.includes("-empty") && !rest.some((arg) => /^(?:!|,|-not|-or?)$/.test(arg))) return [];
  return (roots.length > 0 ? roots : ["."]).flatMap((root) =>
    names.length > 0 ? names.map((name) => `${root}/${name}`) : [root],
  );
}

/** Where a program takes the code that it runs: from words of its own, from a file, or from its input. */
export interface Code {
  shell: boolean;
  inline?: Word[];
  file?: Word;
}

const after = (args: Word[], option: RegExp) => {
  const at = args.findIndex(({ text }) => option.test(text));
  return at < 0
    ? undefined
    : args
        .slice(at + 1)
        .filter(({ text }) => text !== "--")
        .slice(0, 1);
};
const SSH_VALUED = new Set(["-i", "-p", "-o", "-l", "-F", "-J", "-L", "-R", "-D"]);
const SHELL_VALUED = new Set(["-o", "-O", "+o", "--rcfile", "-W", "-X", "-r", "--require", "--import"]);

export function codeOf([first, ...args]: Word[]): Code | undefined {
  const program = programOf(first);
  const texts = textsOf(args);
  if (program === "eval") return { shell: true, inline: args };
  if (program === "watch")
    return { shell: true, inline: args.filter(({ text }, at) => at > 1 || !/^-|^[\d.]+$/.test(text)) };
  if (program === "trap") return { shell: true, inline: args.slice(0, 1) };
  if (program === "alias")
    return { shell: true, inline: args.map((word) => ({ ...word, text: `${word.text.replace(/^[^=]*=/, "")};` })) };
  if (program === "git") {
    // `git -c alias.x='!…' x` starts a shell.
    const inline = args.filter(({ text }, at) => texts[at - 1] === "-c" && /^alias\.[^=]+=!/i.test(text));
    const scripts = inline.map((word) => ({ ...word, text: `${word.text.slice(word.text.indexOf("=!") + 2)};` }));
    return scripts.length > 0 ? { shell: true, inline: scripts } : undefined;
  }
  if (program === "ssh") {
    const [host] = operandsOf(texts, SSH_VALUED);
    return host ? { shell: true, inline: args.slice(texts.indexOf(host) + 1) } : undefined;
  }
  if (/^(?:su|runuser|flock|script|env)$/.test(program)) {
    const inline = after(
      program === "env" ? args.slice(0, 3) : args,
      program === "env" ? /^(?:-S|--split-string)$/ : /^(?:-[a-z]{0,3}c|--command)$/,
    );
    return inline && { shell: true, inline };
  }
  const shell = programs().shells.has(program) || program === "source" || program === ".";
  if (!shell && !isInterpreter(program)) return undefined;
  const [operand] = operandsOf(texts, SHELL_VALUED);
  const options = args.slice(0, operand === undefined ? undefined : texts.indexOf(operand) + 1);
  const inline = after(options, shell ? /^-[a-z]*c[a-z]*$/ : /^(?:-[a-zA-Z]{0,3}[ceE]|-p|--eval|--print|-[Cc]ommand)$/);
  if (inline) return { shell, inline: shell && operand !== undefined ? options.slice(-1) : inline };
  if (!shell && textsOf(options).some((text) => /^(?:-m|-V|-v|--version)$/.test(text))) return undefined;
  const fromInput =
    operand === undefined ||
    operand === "/dev/stdin" ||
    textsOf(options).includes("-") ||
    (shell && hasFlag(textsOf(options), "s"));
  return fromInput ? { shell } : { shell, file: options.at(-1) as Word };
}
