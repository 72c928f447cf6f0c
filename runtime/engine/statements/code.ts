/** What code does to a database, as far as it spells that out: in MongoDB's shell, through an ORM, or as SQL in a string. */
import { outlineOf } from "./outline.ts";
import { sqlStatements } from "./sql.ts";
import type { Statement } from "./statement.ts";

const PLAIN_OWNER = '(?<![\\w"])(?<owner>\\w+)(?:\\("(?<named>\\d+)"\\)|\\["(?<indexed>\\d+)"\\]|[([]\\w+[)\\]])?';
const WIPES = new RegExp(
  `${PLAIN_OWNER}(?:\\.|::|->)(?:${[
    "(?:drop|dropDatabase|dropAllUsers|drop_all|flush(?:all|db|All|Db)|truncate)\\(\\)",
    "(?:drop_database|drop_collection|dropCollection|drop_all|dropIfExists)\\(",
    "(?:deleteMany|delete_many|remove)\\(\\{\\}|(?:deleteMany|delete_many)\\(\\)|(?:updateMany|update_many)\\(\\{\\}",
    "objects\\.all\\(\\)\\.delete\\(",
  ].join("|")})|(?<![\\w.])(?<model>[A-Z]\\w*)(?:\\.all)?\\.(?:delete_all|destroy_all)\\b|runCommand\\(\\{drop`,
  "g",
);
const RUNS_SQL = /\b(?:exec|execute\w*|query|run|raw|sql|statement|text)\("(\d+)"/g;

export function codeStatements(text: string): Statement[] {
  const { code, strings } = outlineOf(text);
  const wipes = [...code.matchAll(WIPES)].map(({ groups = {} }): Statement => {
    const name = strings[Number(groups.named ?? groups.indexed)] ?? groups.owner ?? groups.model;
    return { act: "delete", sweeping: true, targets: name && name !== "db" ? [name] : [], text };
  });
  const sql = [...code.matchAll(RUNS_SQL)].flatMap(([, at]) => sqlStatements(strings[Number(at)] ?? ""));
  return [...wipes, ...sql];
}
