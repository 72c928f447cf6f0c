/** The forms that a command has, and what the statements that it hands to a database or an API do. */
import type { Hazard } from "../../skill/index.ts";
import { codeStatements } from "../statements/code.ts";
import { graphqlStatements } from "../statements/graphql.ts";
import { sqlStatements } from "../statements/sql.ts";
import { hazardsOfStatements, type Statement } from "../statements/statement.ts";
import { isDryRun } from "./forms.ts";
import { argumentsOf, formsMatching, hasFlag, listedName, programs, takesData } from "./programs.ts";

const READERS = { sql: (text: string) => sqlStatements(text), code: codeStatements, graphql: graphqlStatements };

/** Clients differ in the option that takes a statement, so every argument that could be one is read. */
const statementTexts = (args: string[]) =>
  args.filter((arg) => /[\s("`{]|\/\*|^\\/.test(arg)).map((arg) => arg.replace(/^--[\w-]+=|^-[cedQq](?=\S)/, ""));

function formsOf(program: string, args: string[]): Hazard[] {
  const text = [program, ...args].join(" ");
  const { hazards } = programs();
  const isListed = hazards.formsOf(listedName(program)).length > 0 || takesData(program);
  return formsMatching(hazards, isListed ? program : "<other>", args).map(([{ targets }, kind]) => ({
    kind,
    text,
    targets,
  }));
}

/** Whether a database's client, or `su` and its like, was given nothing to run. */
export function awaitsInput(program: string, args: string[]): boolean {
  if (program === "su" || (/^(?:sudo|doas)$/.test(program) && hasFlag(args, "is", "--login", "--shell"))) return true;
  const { operands } = argumentsOf(program, args);
  return formsMatching(programs().clients, program, args).some(([{ end }, language]) => {
    if (
      language === "graphql" ||
      hasFlag(args, "cefl", "--file", "--list", "--scan") ||
      statementTexts(args).length > 0
    )
      return false;
    const given = operands.filter(({ at, doubtful }) => at >= end && !doubtful);
    return given.length <= (language === "commands" || end > 0 ? 0 : 1);
  });
}

export interface Weighed {
  hazards: Hazard[];
  /** It is a database's client, and all that it was given reads. */
  onlyQueries: boolean;
  /** The shell commands that it is told to start, as by psql's `\!`. */
  scripts: string[];
}

/** `input` is what reaches the command on its standard input or in a file, and `code` what it interprets. */
export function weighCommand(program: string, args: string[], input: string, code: string): Weighed {
  const hazards = formsOf(program, args);
  const [, deleted] =
    /\b(?:requests|httpx|axios)\.delete\(\s?f?["'`](https?:\/\/(?!localhost|127\.)[^"'`]+)/.exec(code) ?? [];
  if (deleted) hazards.push({ kind: "remote-data", text: `DELETE ${deleted}`, targets: [deleted] });
  const statements: Statement[] = code ? codeStatements(code) : [];
  const languages = new Set(formsMatching(programs().clients, program, args).map(([, language]) => language));
  for (const language of languages) {
    if (language === "commands") {
      const lines = input.split(/[\r\n]+/).map((line) => line.match(/[^\s"']+/g) ?? []);
      for (const line of lines) hazards.push(...formsOf(program, line));
      continue;
    }
    const found = [...(language === "code" ? args : statementTexts(args)), input]
      .filter((text) => text.trim())
      .flatMap((text) => READERS[language](text));
    for (const each of found) statements.push(each);
  }
  const stated = hazardsOfStatements(statements, languages.has("graphql") ? "remote-data" : "database");
  const onlyQueries =
    languages.has("sql") &&
    statements.length > 0 &&
    statements.every(({ act, text }) => act === "read" && !text.includes("$")) &&
    !args.some((arg) => /^-(?:[foiL]|-?(?:file|output|init|cmd|tee|log|pager|queries))/.test(arg));
  const given = languages.has("sql") ? [...args, input].join("\n") : "";
  const scripts = [...given.matchAll(/^(?:\\!|\.shell|\.system|system) (.+)/gm)].map(([, script = ""]) => script);
  const isHarmless = () =>
    isDryRun(argumentsOf(program, args), programs().dryRuns) ||
    formsMatching(programs().harmless, program, args).length > 0;
  // Nothing says that code or a database's client heeds such an option: it may be an argument for the code to read.
  const isSpared = hazards.length > 0 && code === "" && isHarmless();
  return { hazards: [...(isSpared ? [] : hazards), ...stated], onlyQueries, scripts };
}
