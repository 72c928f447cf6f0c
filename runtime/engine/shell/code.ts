/** Where a program takes the code that it runs: from words of its own, from a file, or from its input. */
import { formsMatching, hasFlag, isInterpreter, operandsOf, programs } from "./programs.ts";
import { literal, programOf, textsOf, type Word } from "./word.ts";

export type Grammar = "bash" | "powershell" | "cmd";

export interface Code {
  /** Nothing for a language that is not parsed, such as Python. */
  grammar: Grammar | undefined;
  inline?: Word[];
  file?: Word;
}

const SSH_VALUED = new Set([..."bcDEeFIiJLlmOopQRSWw"].map((letter) => `-${letter}`));
const SHELL_VALUED = new Set(["-o", "-O", "+o", "--rcfile", "-W", "-X", "-r", "--require", "--import"]);

const bash = (inline: Word[]): Code => ({ grammar: "bash", inline });

function after(args: Word[], option: RegExp): Word[] | undefined {
  const at = args.findIndex(({ text }) => option.test(text));
  return at < 0
    ? undefined
    : args
        .slice(at + 1)
        .filter(({ text }) => text !== "--")
        .slice(0, 1);
}

/** Builtins and programs whose own arguments are a script. */
function scriptIn(program: string, args: Word[]): Code | undefined {
  const texts = textsOf(args);
  if (program === "eval") return bash(args);
  if (program === "watch") return bash(args.filter(({ text }, at) => at > 1 || !/^-|^[\d.]+$/.test(text)));
  if (program === "trap") return bash(args.slice(0, 1));
  if (program === "alias") return bash(args.map((word) => ({ ...word, text: `${word.text.replace(/^[^=]*=/, "")};` })));
  if (program === "ssh") {
    const host = texts.findIndex((text, at) => !text.startsWith("-") && !SSH_VALUED.has(texts[at - 1] ?? ""));
    const start = texts.findIndex(
      (text, at) => at > host && !text.startsWith("-") && !SSH_VALUED.has(texts[at - 1] ?? ""),
    );
    return host < 0 ? undefined : start < 0 ? { grammar: "bash" } : bash(args.slice(start));
  }
  // `git -c alias.x='!…' x` starts a shell.
  const aliases = args.filter(
    ({ text }, at) => program === "git" && texts[at - 1] === "-c" && /^alias\.[^=]+=/i.test(text),
  );
  const scripts = aliases.map((word) => ({
    ...word,
    text: `${word.text.replace(/^[^=]+=(!?)/, (_all, bang) => (bang ? "" : "git "))};`,
  }));
  // The options of the command that `env` starts are not its own.
  const own = program === "env" ? args.slice(0, 3) : args;
  for (const [, options] of formsMatching(programs().scripts, program, texts)) {
    for (const [at, word] of own.entries()) {
      const [name = ""] = word.text.split("=", 1);
      const before = texts[at - 1] ?? "";
      if (options.includes(name) && name !== word.text)
        scripts.push({ ...word, text: `${word.text.slice(name.length + 1)}\n` });
      else if (
        options.includes(/^-[a-z]{1,3}c$/.test(before) ? "-c" : before) ||
        (options.length === 0 && /\s/.test(word.text))
      )
        scripts.push({ ...word, text: `${word.text}\n` });
    }
  }
  return scripts.length > 0 ? bash(scripts) : undefined;
}

/** Windows hands a program one line. A word that holds a space stood in quotes, unless it is the whole command. */
const asLine = (words: Word[]) =>
  words.map((word, at) => (at > 0 && /^[^"']*\s[^"']*$/.test(word.text) ? { ...word, text: `"${word.text}"` } : word));

function windowsCode(program: string, args: Word[]): Code | undefined {
  if (program === "cmd") {
    const at = args.findIndex(({ text }) => /^\/\/?[ckr]/i.test(text));
    const [first, ...rest] = args.slice(at);
    if (at < 0 || !first) return { grammar: "cmd" };
    const glued = first.text.replace(/^\/+./, "");
    return { grammar: "cmd", inline: asLine(glued ? [{ ...first, text: glued }, ...rest] : rest) };
  }
  const grammar = "powershell";
  if (program === "iex" || program === "invoke-expression") {
    const inline = args.filter(({ text }) => !/^-c\w*$/i.test(text));
    return inline.length > 0 ? { grammar, inline } : { grammar };
  }
  if (program !== "powershell" && program !== "pwsh") return undefined;
  for (let at = 0; at < args.length; at++) {
    const option = /^(?:--?|\/)([a-z]+)$/i.exec(args[at]?.text ?? "")?.[1]?.toLowerCase();
    const rest = args.slice(option ? at + 1 : at);
    const [value = literal("-")] = rest;
    if (value.text === "-") break;
    if (option === "ec" || (option && "encodedcommand".startsWith(option)))
      return { grammar, inline: [{ ...value, text: Buffer.from(value.text, "base64").toString("utf16le") }] };
    if (option ? "file".startsWith(option) : /^\S+\.ps1$/i.test(value.text)) return { grammar, file: value };
    if (!option || "command".startsWith(option)) return { grammar, inline: asLine(rest) };
    if (/^(?:e[xp]|w|v|inp|o|conf|set|ps)/.test(option)) at++;
  }
  return { grammar };
}

export function codeOf([first, ...args]: Word[]): Code | undefined {
  const program = programOf(first);
  const special = scriptIn(program, args) ?? windowsCode(program, args);
  if (special) return special;
  const shell = programs().shells.has(program) || program === "source" || program === ".";
  if (!shell && !isInterpreter(program)) return undefined;
  const grammar = shell ? "bash" : undefined;
  const texts = textsOf(args);
  const [operand] = operandsOf(texts, SHELL_VALUED);
  const options = args.slice(0, operand === undefined ? undefined : texts.indexOf(operand) + 1);
  const inlineOption = program === "php" ? /^-r$/ : /^(?:-[a-zA-Z]{0,3}[ceE]|-p|--eval|--print)$/;
  const inline = after(options, shell ? /^-[a-z]*c[a-z]*$/ : inlineOption);
  if (inline) return { grammar, inline: shell && operand !== undefined ? options.slice(-1) : inline };
  if (!shell && textsOf(options).some((text) => /^(?:-m|-V|-v|--version)$/.test(text))) return undefined;
  const fromInput =
    operand === undefined ||
    operand === "/dev/stdin" ||
    textsOf(options).includes("-") ||
    (shell && hasFlag(textsOf(options), "s"));
  return fromInput ? { grammar } : { grammar, file: options.at(-1) as Word };
}
