/** Reads a line for Windows' cmd far enough to list the commands that it starts. */
import type { Script } from "./script.ts";
import { literal, type Word } from "./word.ts";

const TOKEN = /\d?>&\d|\d?>>?|<|&&|\|\||[&|()\n]|(?:"[^"\n]*"?|\^[\s\S]|[^\s"^&|()<>,;])+/g;
const ALIASES = new Map([
  ["rmdir", "rd"],
  ["type", "get-content"],
  ["chdir", "cd"],
]);
/** The words in front of the command that a line starts. */
const LEAD_IN =
  /^(?:(?:if (?:\/i )?(?:not )?(?:(?:exist|defined|errorlevel) \S+|\S+==\S*|\S+ \w{3} \S+)|call|do|else|start(?: \/\S+| (?= ))*) )+/i;

export function readCmd(source: string, script: Script, via: string[], spend: (characters: number) => void): void {
  let [words, reads, writes]: [Word[], Word[], Word[]] = [[], [], []];
  let [into, input] = [words, literal("")];

  function expand(token: string): Word {
    const variables: string[] = [];
    const text = token
      .replace(/\^([\s\S])|"([^"]*)"?/g, "$1$2")
      .replace(/%%?([a-z])$|%(\w+)%/gi, (whole, loop, name) => {
        const known = script.variables.get((loop ?? name).toLowerCase())?.[0]?.text;
        if (!known && name) variables.push(name);
        spend(known?.length ?? 0);
        return known ?? (name ? `$${name}` : whole);
      });
    return { text, from: [], variables, open: variables.length > 0 };
  }

  function finish(separator: string): void {
    const lead = LEAD_IN.exec(`${words.map(({ text }) => text.replace(/\s/g, "_")).join(" ")} `)?.[0] ?? "";
    const [first, ...args] = words.slice(lead.split(" ").length - 1);
    // A switch may stand right after the name, as in `rd/s/q`.
    const [, name = "", switches] = /^@?([a-z]+(?=\/[a-z]\b)|.*)(.*)$/is.exec(first?.text ?? "") ?? [];
    const program = ALIASES.get(name.toLowerCase()) ?? name;
    const [, variable, value = ""] =
      (/^set$/i.test(program) && /^(\w+)=(.*)/s.exec(args.map(({ text }) => text).join(" "))) || [];
    if (variable) script.variables.set(variable.toLowerCase(), [literal(value)]);
    const rest = [
      ...(switches ? [literal(switches)] : []),
      ...args.filter(({ text }) => program !== "cd" || !/^\/d$/i.test(text)),
    ];
    const at = script.commands.length;
    const printed =
      first && !/^rem$/i.test(program)
        ? script.add({
            words: [{ ...first, text: program }, ...rest],
            assigns: variable ? [variable] : [],
            via,
            input,
            reads,
            writes,
          })
        : "";
    input = separator === "|" && script.commands.length > at ? { ...literal(printed), from: [at] } : literal("");
    [words, reads, writes] = [[], [], []];
    into = words;
  }

  let loopVariable: string | undefined;
  for (const [token] of source.matchAll(TOKEN)) {
    spend(0);
    if (token === "(" && /^@?for$/i.test(words[0]?.text ?? "")) {
      loopVariable = words.at(-2)?.text.slice(-1).toLowerCase();
      words.length = 0;
    } else if (token === ")" && loopVariable) {
      script.variables.set(loopVariable, words.splice(0));
      loopVariable = undefined;
    } else if (/^(?:&&?|\|\|?|[()\n])$/.test(token)) finish(token);
    else if (/^\d?>|^</.test(token)) into = token.includes("&") ? words : token === "<" ? reads : writes;
    else {
      if (into === words || !/^nul$/i.test(token)) into.push(expand(token));
      into = words;
    }
  }
  finish("");
}
