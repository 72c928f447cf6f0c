/** Rules as a skill's source, and as a README's words. */
import { compileFunction } from "node:vm";
import type { Condition, Example, Rule, Sign } from "./induce.ts";

/** Runs the signs on the host, from the very text that a skill will hold. That text is ours, never a case's. */
export function readerOf<Args extends unknown[]>(signs: Sign[], parameters: string[], preamble: string[] = []) {
  const body = `${preamble.join("\n")}\nreturn { ${signs.map(({ name, code }) => `${name}: ${code}`).join(", ")} };`;
  return compileFunction(body, parameters) as (...args: Args) => Example["readings"];
}

function conditionCode({ sign, op, value }: Condition): string {
  if (typeof value === "boolean") return value ? sign.name : `!${sign.name}`;
  return `${sign.name} ${op} ${JSON.stringify(value)}`;
}

const ruleCode = ({ conditions }: Rule): string => conditions.map(conditionCode).join(" && ");

function conditionInWords({ sign, op, value }: Condition): string {
  const says = sign.says.charAt(0).toLowerCase() + sign.says.slice(1);
  if (typeof value === "boolean") return value ? says : `it is not so that ${says}`;
  return `${says} is ${{ ">=": "at least ", "<": "under ", "===": "" }[op]}${value}`;
}

export const ruleInWords = ({ conditions }: Rule): string => conditions.map(conditionInWords).join(", and ");

/** For a proposal's reasoning, which a reviewer reads. */
export const listInWords = (rules: Rule[]): string =>
  rules.map((rule, at) => `${rules.length > 1 ? `(${at + 1}) ` : ""}${ruleInWords(rule)}`).join("; or ");

const signsOf = (rules: Rule[]): Sign[] => [
  ...new Set(rules.flatMap(({ conditions }) => conditions.map(({ sign }) => sign))),
];

/** The body of a function that gives the number of the first rule that holds, or 0. */
export function rulesBody(rules: Rule[], preamble: string[] = []): string {
  const signs = signsOf(rules);
  const isUsed = (line: string) =>
    signs.some(({ code }) => new RegExp(`(?<![.\\w])${line.split(" ")[1]}\\b`).test(code));
  return [
    ...preamble.filter(isUsed),
    ...signs.flatMap(({ name, says, code }) => [`/** ${says}. */`, `const ${name} = ${code};`]),
    "",
    ...rules.map((rule, at) => `if (${ruleCode(rule)}) return ${at + 1};`),
    "return 0;",
  ]
    .map((line) => line && `  ${line}`)
    .join("\n");
}

/** A tool's name comes from a trace, and stays text in Markdown. */
const inCode = (text: string) => `\`${text.replace(/[`\r\n]/g, " ")}\``;

export function rulesTable(rules: Rule[]): string {
  return [
    ...rules.map((rule, at) => `${at + 1}. ${inCode(ruleCode(rule))}`),
    "",
    "| sign | meaning |",
    "|---|---|",
    ...signsOf(rules).map(({ name, says }) => `| \`${name}\` | ${says}. |`),
  ].join("\n");
}
