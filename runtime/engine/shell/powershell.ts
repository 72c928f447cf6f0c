/** Reads PowerShell far enough to list the commands that it starts. No parser for it runs in JavaScript at a fitting size. */
import type { Script } from "./script.ts";
import { joinWords, literal, TooComplex, type Word } from "./word.ts";

const ALIASES = new Map(
  Object.entries({
    "remove-item": "rm rmdir rd del erase ri",
    "get-childitem": "ls dir",
    "get-content": "type",
    cd: "set-location sl chdir push-location",
    echo: "write-output",
  }).flatMap(([name, aliases]) => aliases.split(" ").map((alias) => [alias, name])),
);
const KEYWORD = /^(?:if|else|elseif|for|foreach|while|do|switch|try|catch|finally|function|param|begin|process|end)$/i;
const GAP = /(?:[^\S\n]|`\r?\n|<#[\s\S]*?(?:#>|$)|#[^\n]*)*/y;
const SEPARATOR = /[;\n]|&&|\|\|/y;
const REDIRECT = /[\d*]?>&\d|[\d*]?>>?/y;
const ASSIGNMENT = /(?:\[[\w.[\]]{1,80}\])?\$((?:\w+:)?\w+)(?:\s*\+?=| in\b)|\w+ *=(?!=)/y;
const VARIABLE = /\$(?:\{([^}\n]{1,200})\}|((?:env:)?\w+))/iy;
const PLAIN = /[^\s;|&(){}'"`$,>]+|\$/y;
const QUOTED = /@'\r?\n([\s\S]*?)(?:\n'@|$)|'([^']*(?:''[^']*)*)'/y;
const CLOSERS: Record<string, string> = { "(": ")", "{": "}" };

export function readPowerShell(
  source: string,
  script: Script,
  via: string[],
  spend: (characters: number) => void,
): void {
  // PowerShell takes typographic dashes and quotes for plain ones, and a lone carriage return for a new line.
  const text = source
    .replace(/[–—―]/g, "-")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\r\n?/g, "\n");
  let at = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function variable(name: string, input: Word): Word {
    if (name === "_" || /^psitem$/i.test(name)) return input.text ? input : { ...input, text: "$_", open: true };
    const known = script.variables.get(name.toLowerCase());
    const bare = name.replace(/^env:/i, "");
    return known ? joinWords(known, "\n") : { text: `$${bare}`, from: [], variables: [bare], open: true };
  }

  function expandable(closer: string, input: Word): Word {
    const pieces: Word[] = [];
    while (!text.startsWith(closer, at) || (closer === '"' && text[at + 1] === '"')) {
      if (at >= text.length) throw new TooComplex("a string is never closed");
      const name = take(VARIABLE);
      if (name) pieces.push(variable(name[1] ?? name[2] ?? "", input));
      else if (take(/\$\(/y)) pieces.push(joinWords(statements(")", input), " "));
      else
        pieces.push(
          literal((take(/[^"`$\n]+|`[\s\S]|""|[\s\S]/y)?.[0] ?? "").replace(/^`n$/, "\n").replace(/^`|^"(?=")/, "")),
        );
      spend(pieces.at(-1)?.text.length ?? 0);
    }
    at += closer.length;
    return joinWords(pieces);
  }

  /** A bracket after a name calls a method, which the packs list as `::name`. */
  function bracketed(opener: string, pieces: Word[], input: Word): Word[] {
    const method = opener === "(" && /(?:\.|::)(\w+)$/.exec(pieces.at(-1)?.text.slice(-80) ?? "")?.[1];
    const inner = statements(CLOSERS[opener] as string, input);
    if (!method) return [...pieces, opener === "{" ? { ...joinWords(inner), text: "{}" } : joinWords(inner, "\n")];
    const owner = joinWords(pieces);
    const args = inner.length > 0 ? inner : [{ ...owner, text: owner.text.slice(0, -method.length - 1) }];
    return [run([literal(`::${method}`), ...args], literal(""), [])];
  }

  function word(input: Word): Word | undefined {
    let pieces: Word[] = [];
    for (;;) {
      const quoted = take(QUOTED);
      const opened = quoted ? null : take(/@"\n|"|[$@]?\(|@?\{/y)?.[0];
      const name = quoted || opened ? null : take(VARIABLE);
      if (quoted) pieces.push(literal(quoted[1] ?? quoted[2]?.replaceAll("''", "'") ?? ""));
      else if (opened === '"' || opened === '@"\n') pieces.push(expandable(opened === '"' ? '"' : '\n"@', input));
      else if (opened) pieces = bracketed(opened.slice(-1), pieces, input);
      else if (name) {
        pieces.push(variable(name[1] ?? name[2] ?? "", input));
        take(/\.(?:FullName|Path|PSPath)\b/iy);
      } else {
        const plain = take(/`[^\n]/y)?.[0].slice(1) ?? take(PLAIN)?.[0];
        if (plain === undefined) break;
        pieces.push(literal(plain));
      }
      spend(pieces.at(-1)?.text.length ?? 0);
    }
    if (pieces.length > 0 && take(/ *,\s*/y)) pieces.push(literal(","));
    return pieces.length > 0 ? joinWords(pieces) : undefined;
  }

  function run([name = literal(""), ...args]: Word[], input: Word, writes: Word[]): Word {
    const first = script.commands.length;
    // A variable or a bracket can hold a list, one item on each line. Text with spaces in it is no list of paths.
    const items = args.flatMap((arg) =>
      /^\S+(?:\n\S+)+$/.test(arg.text) ? arg.text.split("\n").map((item) => ({ ...arg, text: item })) : arg,
    );
    const words = [{ ...name, text: ALIASES.get(name.text.toLowerCase()) ?? name.text }, ...items];
    const printed = script.add({ words, assigns: [], via, input, reads: [], writes });
    return {
      ...literal(printed),
      from: Array.from({ length: script.commands.length - first }, (_, step) => first + step),
    };
  }

  /** One stage of a pipeline: a command, or an expression that gives its own words. */
  function stage(input: Word, outer: Word): Word[] {
    const calls = take(/[&.](?=[\s'"$({])/y) !== null;
    take(GAP);
    const isExpression = !calls && /['"$@([{\d!-]/.test(text[at] ?? "") && !/^\d+[a-z]/i.test(text.slice(at, at + 8));
    const [words, writes]: [Word[], Word[]] = [[], []];
    for (;;) {
      const redirect = take(REDIRECT)?.[0];
      take(GAP);
      if (redirect?.includes("&")) continue;
      const next = word(input.from.length > 0 || input.text ? input : outer);
      if (!next) break;
      if (!redirect || next.text !== "$null") (redirect ? writes : words).push(next);
      take(GAP);
    }
    if (isExpression || KEYWORD.test(words[0]?.text ?? "if") || words[0]?.text === "{}")
      return writes.length > 0 ? [run([literal("echo"), ...words], input, writes)] : words;
    return [run(words, input, writes)];
  }

  function statements(closer: string, outer: Word): Word[] {
    const values: Word[] = [];
    for (take(GAP); at < text.length && text[at] !== closer; take(GAP)) {
      const start = at;
      spend(0);
      if (take(SEPARATOR)) continue;
      const assigned = take(ASSIGNMENT)?.[1];
      take(/\s*(?:return\s)?\s*/iy);
      let output = stage(literal(""), outer);
      while (take(/\|(?!\|)\s*/y)) output = stage(joinWords(output, "\n"), outer);
      if (assigned) script.variables.set(assigned.toLowerCase(), output);
      if (assigned && /^env:/i.test(assigned))
        script.add({ words: [], assigns: [assigned.slice(4)], via, input: literal(""), reads: [], writes: [] });
      if (!assigned) for (const each of output) values.push(each);
      if (at === start && !take(/[&,]/y))
        throw new TooComplex(`PowerShell would not expect ${JSON.stringify(text[at])} here`);
    }
    if (closer && text[at++] !== closer) throw new TooComplex("a bracket is never closed");
    return values;
  }

  statements("", literal(""));
}
