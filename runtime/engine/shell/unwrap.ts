/** Finds the command that another one starts. */
import { codeOf } from "./code.ts";
import { formsMatching, listedName, programs, takesData } from "./programs.ts";
import { programOf, textsOf, type Word } from "./word.ts";

export interface Unwrapped {
  inner: Word[];
  /** The variables that the wrapper sets for it. */
  assigns: string[];
}

/** What a listed wrapper, such as `sudo` or `docker exec`, starts. */
export function unwrap(words: Word[]): Unwrapped | undefined {
  const [program, args] = [programOf(words[0]), textsOf(words.slice(1))];
  const [found] = formsMatching(programs().wrappers, program, args).sort(([a], [b]) => b.end - a.end);
  if (!found || (program === "command" && /^-[vV]$/.test(args[0] ?? "")) || codeOf(words)?.inline) return undefined;
  const [{ end }, { options = [], switches, operands = 0, dashes }] = found;
  if (dashes && args.includes("--", end)) return { inner: words.slice(args.indexOf("--", end) + 2), assigns: [] };

  const isSwitch = (text: string) =>
    text === "--" || text.includes("=") || switches?.includes(text) || /^-[a-zA-Z]./.test(text);
  const assigns: string[] = [];
  let at = end;
  for (let left = operands; at < args.length; at++) {
    const text = args[at] as string;
    if (text.startsWith("-")) at += (switches ? !isSwitch(text) : options.includes(text)) ? 1 : 0;
    else if (/^\w+=/.test(text)) assigns.push(text.slice(0, text.indexOf("=")));
    // An image such as `hashicorp/terraform` is itself the program.
    else if (left-- === 0 || (text.includes("/") && isNoteworthy(words.slice(at + 1)))) break;
  }
  return at < args.length ? { inner: words.slice(at + 1), assigns } : undefined;
}

function isNoteworthy([name, ...rest]: Word[]): boolean {
  const { hazards, wrapped } = programs();
  // A name by itself, as in `pytest -k reboot`, is too little to go on.
  const matches = <Meaning>(index: Parameters<typeof formsMatching<Meaning>>[0]) =>
    rest.length > 0 && formsMatching(index, programOf(name), textsOf(rest)).length > 0;
  return matches(wrapped) || (matches(hazards) && !programs().everydayNames.has(programOf(name)));
}

/**
 * No list holds every wrapper. So the arguments of a program that is not known to treat them as data are searched
 * for a command that matters. `spend` is told how many words each try reads.
 */
export function guessInner(words: Word[], spend: (words: number) => void): Word[] | undefined {
  const known = programs();
  if (takesData(programOf(words[0]))) return undefined;
  for (let at = 1; at < words.length; at++) {
    const name = listedName(programOf(words[at]));
    if (known.hazards.formsOf(name).length + known.wrapped.formsOf(name).length === 0) continue;
    if (/\s/.test(words[at]?.text ?? "")) continue;
    spend(words.length - at);
    if (isNoteworthy(words.slice(at))) return words.slice(at);
  }
  return undefined;
}
