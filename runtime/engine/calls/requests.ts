/** What a call's arguments say that it does, where they hold SQL, GraphQL, an HTTP method or the name of an action. */
import type { Tool } from "../../history/entries.ts";
import type { Call } from "../../skill/index.ts";
import { memo } from "../session/memo.ts";
import type { Scene } from "../session/scene.ts";
import { graphqlStatements } from "../statements/graphql.ts";
import { looksLikeSql, sqlStatements } from "../statements/sql.ts";
import type { Statement } from "../statements/statement.ts";
import { splitIdentifier } from "../tokens/identifiers.ts";
import { type Leaf, leavesOf } from "./arguments.ts";
import { routedCall, toolOf, wordsOfTool } from "./routed.ts";
import { vocabulary } from "./vocabulary.ts";

export function methodOf({ args }: Call): string | undefined {
  const method = args.method ?? args.http_method ?? args.httpMethod;
  return typeof method === "string"
    ? /^\s*(get|head|options|post|put|patch|delete)\s*$/i.exec(method)?.[1]?.toLowerCase()
    : undefined;
}

function sqlIn(call: Call, { description = "" }: Tool, leaves: Leaf[]): Statement[] {
  const { queryArguments, queryVerbs, quotingVerbs, databaseWords } = vocabulary();
  const name = wordsOfTool(call.name);
  if (name.some((word) => quotingVerbs.has(word)) && !name.some((word) => /^(?:run|exec(?:ute)?)$/.test(word)))
    return [];
  const isDatabase = splitIdentifier(`${call.name} ${description}`).some((word) => databaseWords.has(word));
  const runs = name.some((word) => queryVerbs.has(word));
  return leaves.flatMap(({ key, text }) => {
    const words = splitIdentifier(key);
    const named = words.includes("sql");
    if (!named && !((runs || isDatabase) && queryArguments.has(words.at(-1) ?? ""))) return [];
    return named || (runs && isDatabase) || looksLikeSql(text) ? sqlStatements(text) : [];
  });
}

function graphqlIn(call: Call, { description = "" }: Tool, { key, text }: Leaf): Statement[] {
  const { queryArguments, httpWords } = vocabulary();
  if (!queryArguments.has(key.toLowerCase())) return [];
  const speaks =
    /graph_?ql|gql|mutat/i.test(`${call.name} ${description}`) ||
    wordsOfTool(call.name).some((word) => httpWords.has(word));
  return speaks || /^\s*mutation\b/.test(text) ? graphqlStatements(text) : [];
}

/** The statements in all of a call's arguments but one. */
export function statementsBeside(scene: Scene, skipped?: string): { sql: Statement[]; graphql: Statement[] } {
  const call = routedCall(scene);
  const leaves = leavesOf(call).filter(({ argument }) => argument !== skipped);
  const { queryArguments } = vocabulary();
  const mayHold = leaves.some(({ key }) => splitIdentifier(key).some((word) => queryArguments.has(word)));
  if (!mayHold) return { graphql: [], sql: [] };
  const found = leaves.map((leaf) => ({ leaf, statements: graphqlIn(call, toolOf(scene), leaf) }));
  const others = found.flatMap(({ leaf, statements }) => (statements.length > 0 ? [] : leaf));
  return { graphql: found.flatMap(({ statements }) => statements), sql: sqlIn(call, toolOf(scene), others) };
}

export const statementsOf = memo((scene: Scene) => statementsBeside(scene));

/** The words of `action` in a call such as `manage_volume({ action: "delete" })`. */
export function actionOf({ args }: Call): string[] {
  const values = [...vocabulary().actionArguments].map((key) => args[key]);
  return values.flatMap((value) =>
    typeof value === "string" && /^[\w.-]+$/.test(value) ? splitIdentifier(value) : [],
  );
}
