/**
 * Cuts SQL into statements, and takes out its strings and comments. Databases disagree on where those end, and a
 * statement can hide in the difference, so there is one reading for each family of dialects.
 */

const closedBy = (quote: string) => `${quote}[^${quote}]*${quote}?`;
const escaped = (quote: string) => `${quote}[^${quote}\\\\]*(?:\\\\[^][^${quote}\\\\]*)*${quote}?`;
const BLOCK_COMMENT = "/\\*[^]*?(?:\\*/|$)";
/** SQL Server ends a number at the first letter, so `1DELETE` and `1. DELETE` start a statement. */
const NUMBER =
  "(?:0x[\\da-f]*|\\d+(?:\\.\\d*)?(?:e\\d*)?)(?=\\s*(?:delete|update|insert|merge|drop|alter|truncate|exec(?:ute)?|grant|shutdown)\\b)";
/** A dollar-quoted value of plain words can hide nothing in a dialect that has no such quotes. */
const PLAIN_DOLLARS = "(?<=(?:[(=]|like|',|\\d,) ?)\\$\\$\\w[\\w .%]{0,200}\\$\\$";
const WORD = "[\\w\\u0080-\\uffff][\\w$\\u0080-\\uffff]*";

interface Dialect {
  comment: string;
  string: string;
  name: string;
  /** A line for the client, such as psql's `\dt`, which ends with no semicolon. */
  directive: string;
}

const DIALECTS: Dialect[] = [
  {
    // PostgreSQL and DuckDB, whose block comments nest.
    comment: "--[^\\r\\n]*|/\\*",
    string: `[eE]${escaped("'")}|${closedBy("'")}|\\$(?<tag>[a-zA-Z_]\\w*|)\\$[^]*?(?:\\$\\k<tag>\\$|$)`,
    // Another dialect's quotes around one word can hide nothing.
    name: `${closedBy('"')}|\`\\w+\`|\\[\\w+\\]`,
    directive: "\\\\[^\\n\\\\]*",
  },
  {
    // MySQL, BigQuery and ClickHouse. MySQL runs what stands in a comment that opens with `/*!`.
    comment: `(?:--(?=\\s)|#)[^\\n]*|/\\*M?!\\d*|${BLOCK_COMMENT}`,
    string: `${escaped("'")}|${escaped('"')}`,
    name: closedBy("`"),
    directive: "\\\\[gG]",
  },
  {
    // SQLite and SQL Server.
    comment: `--[^\\n]*|${BLOCK_COMMENT}`,
    string: closedBy("'"),
    name: `${closedBy('"')}|${closedBy("`")}|\\[[^\\]]*\\]?`,
    directive: "(?<![^\\n])(?:\\.[a-z][^\\n]*|[gG][oO](?=\\r?\\n|$))",
  },
];

const TOKENS = DIALECTS.map(
  ({ comment, string, name, directive }) =>
    new RegExp(
      `(?<comment>${comment})|(?<string>${string}|${PLAIN_DOLLARS})|(?<name>${name})|(?<directive>${directive})|${NUMBER}|${WORD}|\\S`,
      "gi",
    ),
);

export interface Tokenized {
  text: string;
  /** In lower case. A string is `'`, and a quoted name keeps its opening quote, so neither can pass for a keyword. */
  tokens: string[];
  /** What each string holds, by its place among the tokens. */
  strings: Map<number, string>;
}

function endOfNestedComment(sql: string, from: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1, mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return sql.length;
}

function read(sql: string, pattern: RegExp): Tokenized[] {
  const statements: Tokenized[] = [];
  let [start, tokens, strings] = [0, [] as string[], new Map<number, string>()];
  const finish = (end: number) => {
    if (tokens.length > 0) statements.push({ text: sql.slice(start, end).trim(), tokens, strings });
    [start, tokens, strings] = [pattern.lastIndex, [], new Map()];
  };
  pattern.lastIndex = 0;
  for (let match = pattern.exec(sql); match; match = pattern.exec(sql)) {
    const { comment, string, name, directive } = match.groups ?? {};
    if (comment === "/*") pattern.lastIndex = endOfNestedComment(sql, pattern.lastIndex);
    else if (string) strings.set(tokens.push("'") - 1, string.replace(/^(?:[eE]?['"]|\$\w*\$)|(?:['"]|\$\w*\$)$/g, ""));
    else if (name) tokens.push(`"${name.slice(1, -1).toLowerCase()}`);
    else if (directive || match[0] === ";") {
      finish(match.index);
      if (directive) statements.push({ text: directive, tokens: [directive.toLowerCase()], strings: new Map() });
    } else if (!comment) tokens.push(match[0].toLowerCase());
  }
  finish(sql.length);
  return statements;
}

/** The statements that each family of dialects would see. Most SQL has nothing that they disagree on. */
export const readingsOf = (sql: string): Tokenized[][] =>
  (/[\\$#`["\r]|\/\*|--\S|^\.|^go\b/im.test(sql) ? TOKENS : TOKENS.slice(0, 1)).map((pattern) => read(sql, pattern));
