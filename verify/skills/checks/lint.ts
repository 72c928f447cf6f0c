import jsTokens from "js-tokens";
import type { Problem } from "../../../runtime/errors.ts";
import { MODULES, type Skill } from "../../../runtime/library/types.ts";

const RULES = [
  {
    code: "unchecked",
    reads: "text",
    pattern: /@ts-(?:nocheck|ignore|expect-error)/i,
    message: "switches the type check off",
    fix: "Remove it and fix the type.",
  },
  {
    code: "unchecked",
    reads: "text",
    pattern: /\/\/\/\s*<reference|\bdeclare\s*(?:global\b|module\b|\/\*)/i,
    message: "changes what the type check sees",
    fix: 'Remove it. All that a skill has comes from "harde/skill".',
  },
  {
    // The compiler knows these and the sandbox does not. This finds them on a path that no case takes, too.
    code: "not-repeatable",
    reads: "code",
    pattern: /(?<![\w$.])(?:(?:Date|Intl|WeakRef)(?![\w$]|\??:)|Math\.random\b)/,
    message: "is not there for a skill, which has no clock, locale or randomness",
    fix: "Count calls with facts.counts(), or take the value from facts.context().",
  },
  {
    code: "not-available",
    reads: "code",
    pattern:
      /(?<![\w$.])(?:Proxy|Atomics|DataView|FinalizationRegistry|(?:Shared)?ArrayBuffer|(?:Big)?(?:Int|Uint|Float)\d+(?:Clamped)?Array)(?![\w$]|\??:)/,
    message: "is not in the sandbox",
    fix: "Use plain arrays and objects.",
  },
] as const;

function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The source at the same offsets, with its comments, strings and patterns blanked. */
const codeOf = (text: string): string =>
  Array.from(jsTokens(text), ({ type, value }) =>
    /Comment|String|Template|RegularExpression/.test(type) ? " ".repeat(value.length) : value,
  ).join("");

/** What the compiler would obey or accept, and a skill may not hold. */
export const lintSource = (file: string, text: string): Problem[] =>
  RULES.flatMap(({ code, reads, pattern, message, fix }) => {
    if (!pattern.test(text)) return [];
    const found = pattern.exec(reads === "code" ? codeOf(text) : text);
    return found ? [{ code, file, ...placeOf(text, found.index), message: `${found[0]} ${message}`, fix }] : [];
  });

const EXPORTED_MODULE = new RegExp(`\\bexports\\.(${MODULES.join("|")})\\s*=(?!=)`, "g");

/** The guard runs only the module that the manifest names. The compiled code has the source's lines. */
export const otherModules = (file: string, { manifest: { module }, code }: Skill): Problem[] =>
  [...codeOf(code).matchAll(EXPORTED_MODULE)]
    .filter(([, name]) => name !== module)
    .map(({ 1: name, index }) => ({
      code: "second-module",
      file,
      line: placeOf(code, index).line,
      message: `a ${module} skill also exports ${name}, which would never run`,
      fix: `Move it to a skill of its own: \`skills new NAME --module ${name}\`.`,
    }));
