/** What one command hands to the next, where that is plain to see. */
import { cmdletAction, listedPaths } from "./cmdlets.ts";
import { foundPaths } from "./find.ts";
import { hasFlag, operandsOf, optionValues } from "./programs.ts";
import { TooComplex, textsOf, type Word } from "./word.ts";

const MOST_ITEMS = 100_000;

/** What a `grep` in a pipe lets through, as wildcards, in case the next command takes its lines for paths. */
function filteredPaths(args: string[]): string[] {
  const [pattern, ...files] = operandsOf(args);
  if (!pattern || files.length > 0 || hasFlag(args, "vrRlLc")) return [];
  return pattern.split(/\\?\|/).map((choice) => {
    const name = choice.replace(/\.[*+]/g, "*").replace(/[\\()^$]/g, "");
    return `${name.startsWith(".") || choice.startsWith("^") ? "" : "*"}${name}${choice.endsWith("$") ? "" : "*"}`;
  });
}

/** `given` is the command's input, with what the script wrote to the files that it reads. */
export function printedBy(program: string, args: string[], given: string): string {
  if (program === "echo" || program === "printf") {
    return args
      .filter((arg, at) => at > 0 || !/^(?:-[neE]+|%[sb](?:\\n)?)$/.test(arg))
      .join(/^%[sb]\\n$/.test(args[0] ?? "") ? "\n" : " ")
      .replace(/(?:\\r)?\\n/g, "\n");
  }
  if (program === "which" || program === "command") return operandsOf(args)[0] ?? "";
  if (program === "find") return foundPaths(args).join("\n");
  if (program === "ls") return (operandsOf(args).length > 0 ? operandsOf(args) : ["*"]).join("\n");
  if (/^[ef]?grep$/.test(program)) return filteredPaths(args).join("\n");
  if (program === "git" && args.includes("--show-toplevel")) return ".";
  const isHere = /^(?:\.|\$PWD|\$\(pwd\))$/.test(args.at(-1) ?? "");
  if (isHere && /^(?:dirname|realpath|readlink)$/.test(program)) return program === "dirname" ? ".." : ".";
  if (program === "join-path") return operandsOf(args).join("/");
  const action = cmdletAction(program, args);
  if (action === "list") return listedPaths(program, args).join("\n");
  // A filter leaves some of what is in the same directories.
  if (action === "pass") return given.replace(/\*$/gm, program.startsWith("where") || program === "?" ? "*?" : "*");
  return program === "tee" || program === "cat" ? given : "";
}

/** `xargs` turns its input into arguments. `whole` is the command with `xargs` and its options in front. */
export function withInput(words: Word[], input: Word, whole: Word[]): Word[] {
  const items = input.text.split(/\s+/).filter(Boolean);
  const given = (items.length > 0 ? items : ["{}"]).map((text) => ({ ...input, text }));
  const [mark = "{}"] = optionValues(textsOf(whole.slice(0, -words.length)), "I");
  const marked = words.filter(({ text }) => text.includes(mark));
  if (marked.reduce((sum, { text }) => sum + text.length, 0) * input.text.length > 64 * MOST_ITEMS)
    throw new TooComplex("it is too long to follow");
  if (marked.length === 0) return [...words, ...given];
  return words.flatMap((word) =>
    word.text === mark ? given : { ...word, text: word.text.replaceAll(mark, () => textsOf(given).join(" ")) },
  );
}
