import { sqlIdentifier } from "../../on-demand.cjs";
import { vocabulary } from "../calls/vocabulary.ts";
import { wordSet } from "../tokens/identifiers.ts";
import { readingsOf, type Tokenized } from "./sql-tokens.ts";
import { type Statement, statement } from "./statement.ts";

const HOLDS_DATA = wordSet(
  "table tables database schema keyspace owned partition column tablespace measurement user role",
);
/** What `ALTER TABLE … DROP` can name that is not a column. */
const HOLDS_NO_DATA = wordSet("constraint default not index key primary foreign check identity expression trigger");
const FILLERS = wordSet("if exists only from table cascade restrict restart identity ignore low_priority quick * by");
/** After one of these, `DELETE` and `UPDATE` name an event, a right or a lock, and do nothing. */
const BEFORE_A_MENTION = wordSet("on for before after of or grant revoke , key do then . as");
/** SQL Server needs no semicolon, so any of these can start a second statement behind a read. */
const WRITING_WORDS = wordSet(
  "insert update delete merge into drop alter create truncate grant exec execute call revoke deny shutdown kill dbcc backup restore reconfigure writetext updatetext",
);
const WRITING_FUNCTION =
  /^(?:pg_(?:terminate|cancel|reload|drop|create|file|promote|switch)\w*|lo_\w+|dblink\w*|setval|nextval|set_config|load_extension|writefile|sys_\w+|xp_\w+|openrowset|query_to_xml|http\w*|drop\w*)$/;
const RUNS_STRINGS = wordSet("do exec execute prepare sp_executesql dblink dblink_exec");
const READING_DIRECTIVE =
  /^(?:\\(?:d\w*|l|x|g|q|conninfo|timing|pset)\+?|\.(?:tables|schema|indexes|headers?|mode|quit)|go)(?:\s|$)/;
/** Dialects that the parser does not have spell a few reads and harmless statements in their own way. */
const PLAIN_READ =
  /^(?:show|desc|describe|values|table|begin|commit|rollback|end|use|pragma (?:\w+_(?:info|list)|\w+_check$))\b/;
const MOST_LEVELS = 4;
/** A `LIMIT` of this many rows or more chooses none in particular. */
const MANY_ROWS = 100_000;
/** Only these are sure to be temporary. A `CREATE TEMP` earlier in the script may have failed. */
const TEMPORARY_DROP = /^drop table(?: if exists)?(?: (?:pg_temp \.|#) \w+)?$/;

const nameOf = (token = "") => token.replace(/^"/, "");

/** The names in a list such as `IF EXISTS a, public.b CASCADE`. */
function namesFrom(tokens: string[], from: number): string[] {
  const names: string[] = [];
  let at = from;
  while (FILLERS.has(tokens[at] ?? "")) at++;
  for (; at < tokens.length; at += 2) {
    if (tokens[at + 1] === ".") continue;
    names.push(nameOf(tokens[at]));
    if (tokens[at + 1] !== ",") break;
  }
  return names;
}

/** Whether a condition holds for every row, as `1 = 1`, `id > 0` and `… OR true` do. */
function alwaysHolds(condition: string[]): boolean {
  const always = (test: string) =>
    /^(?:true|[1-9]\d*|not false|(\S+) = \1|\d+ [<>!= ]+ \d+|id (?:is not null|> (?:= )?(?:0|- 1)|(?:< >|! =) (?:0|- 1))|\S+ like '%+')$/.test(
      test,
    );
  const text = condition.filter((token) => token !== "(" && token !== ")").join(" ");
  return text.split(" or ").some((branch) => branch.split(" and ").every(always));
}

/** Whether the `DELETE` or `UPDATE` at a place chooses its rows, and where it ends. */
function scopeOf({ tokens, strings }: Tokenized, from: number): { chooses: boolean; end: number } {
  let [end, depth, where, joins] = [from + 1, 0, -1, false];
  for (; end < tokens.length; end++) {
    const token = tokens[end] as string;
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    if (depth < 0 || (depth === 0 && /^(?:returning|select|delete|update|insert|order)$/.test(token))) break;
    if (depth === 0 && token === "where" && where < 0) where = end + 1;
    const count = /^(?:limit|top)$/.test(token) ? tokens.slice(end + 1, end + 5) : undefined;
    const isFew = count && !count.includes("percent") && Number(count[count[0] === "(" ? 1 : 0]) < MANY_ROWS;
    joins ||= depth === 0 && (token === "join" || isFew === true);
  }
  if (where < 0) return { chooses: joins, end };
  const limit = tokens.slice(where, end).lastIndexOf("limit");
  const condition = tokens
    .slice(where, limit < 0 || joins ? end : where + limit)
    .map((token, at) => (token === "'" ? `'${strings.get(where + at)}'` : token));
  return { chooses: !alwaysHolds(condition), end };
}

/** The names that the statement wipes, or nothing. It looks everywhere, as SQL Server needs no semicolons. */
function wiped(sql: Tokenized): string[] | undefined {
  const { tokens } = sql;
  const alters = tokens[0] === "alter" && tokens[1] === "table";
  // In Cypher the rows are chosen first: `MATCH (n {id: 1}) DELETE n`.
  const matched = tokens[0] === "match" && (tokens.includes("where") || tokens.includes("{"));
  const found: string[][] = [];
  let judged = 0;
  for (const [at, token] of tokens.entries()) {
    const [before = "", next = ""] = [tokens[at - 1], tokens[at + 1]];
    if (token === "drop" && (HOLDS_DATA.has(next) || (alters && !HOLDS_NO_DATA.has(next)))) {
      found.push(namesFrom(tokens, at + (HOLDS_DATA.has(next) ? 2 : 1)));
    } else if (!/^["\w$]/.test(next) || (BEFORE_A_MENTION.has(before) && tokens[0] !== "do")) continue;
    else if (token === "truncate" && next !== "on") found.push(namesFrom(tokens, at + 1));
    else if ((token === "delete" || token === "update") && !matched && !/^(?:on|extension|statistics)$/.test(next)) {
      // One that stands inside another is not measured again, which keeps the work linear. It counts as sweeping.
      const scope = at < judged ? { chooses: false, end: judged } : scopeOf(sql, at);
      judged = scope.end;
      if (!scope.chooses) found.push(namesFrom(tokens, at + 1));
    }
  }
  return found.length > 0 ? found.flat() : undefined;
}

/** A database's own functions are named for what they do, as `delete_old_rows()` is. */
const isWritingFunction = (name: string) =>
  WRITING_FUNCTION.test(name) || vocabulary().destroyVerbs.has(/^(?:\w{1,3}_)?([a-z]{4,})_/.exec(name)?.[1] ?? "");

/** The parser names a statement by how it opens, so a read is also searched for what writes from inside it. */
function onlyReads({ tokens }: Tokenized): boolean {
  const writes = tokens.some((token, at) =>
    tokens[at + 1] === "(" && !/^exec/.test(token)
      ? isWritingFunction(nameOf(token))
      : WRITING_WORDS.has(token) && !/^(?:for|show|\.)$/.test(tokens[at - 1] ?? ""),
  );
  if (writes || tokens.filter((token) => token === "(").length !== tokens.filter((token) => token === ")").length)
    return false;
  const plain = tokens
    .map((token) => (/^["'$`[]/.test(token) ? "x" : token))
    .join(" ")
    .replace(/^[( ]+/, "");
  if (PLAIN_READ.test(plain) || READING_DIRECTIVE.test(plain)) return true;
  try {
    const parsed = sqlIdentifier().identify(plain, { strict: false });
    return (
      parsed.length > 0 &&
      parsed.every(({ executionType }) => executionType === "LISTING" || executionType === "INFORMATION")
    );
  } catch {
    return false;
  }
}

function actOf({ tokens }: Tokenized): Statement["act"] {
  const has = (...words: string[]) =>
    tokens.some((token, at) => words.includes(token) && !BEFORE_A_MENTION.has(tokens[at - 1] ?? ""));
  if (has("grant", "revoke") || /^(?:create|alter) (?:user|role|login|policy)$/.test(`${tokens[0]} ${tokens[1]}`))
    return "grant";
  if (has("delete", "drop", "truncate")) return "delete";
  if (has("update", "alter", "merge", "replace")) return "change";
  return has("insert", "create", "into", "copy") ? "create" : "unknown";
}

function judge(sql: Tokenized, level: number): Statement[] {
  const { text, tokens, strings } = sql;
  const onlyPlans = tokens[0] === "explain" && !tokens.some((token) => /^analy[sz]e$/.test(nameOf(token)));
  if (onlyPlans || onlyReads(sql)) return [statement("read", text)];
  // What opens with `#` is a comment to MySQL, whose reading goes on after it, and an error to the others.
  const targets = tokens[0] === "#" || TEMPORARY_DROP.test(tokens.join(" ")) ? undefined : wiped(sql);
  const own = { act: actOf(sql), sweeping: targets !== undefined, targets: targets ?? [], text };
  // The body of `DO $$ … $$` and the argument of `EXECUTE '…'` are SQL too. A function's body only runs later.
  const defines =
    tokens[0] === "create" && tokens.slice(1, 5).some((token) => /^(?:function|proc|trigger)/.test(token));
  const runs = tokens.some((token, at) => RUNS_STRINGS.has(token) && (token !== "do" || at === 0));
  if (defines || !runs) return [own];
  if (level >= MOST_LEVELS) return [{ ...own, sweeping: true }];
  return [own, ...[...strings.values()].flatMap((inner) => sqlStatements(inner, level + 1))];
}

/** Changes to rows are undone by a `ROLLBACK`, which makes a script a dry run. Not every database can undo a `DROP`. */
function isRolledBack(script: Tokenized[]): boolean {
  const [first, ...rest] = script.map(({ tokens }) => tokens);
  const last = rest.pop()?.join(" ");
  const undoable = rest.every(([verb = ""]) => /^(?:select|insert|update|delete|explain)$/.test(verb));
  return (
    /^(?:begin|start)(?: transaction)?$/.test(first?.join(" ") ?? "") &&
    last === "rollback" &&
    undoable &&
    !rest.flat().some((token) => /^(?:commit|rollback|drop|truncate)$/.test(token) || RUNS_STRINGS.has(token))
  );
}

/** What a script does, in whichever dialect it is read. */
export function sqlStatements(sql: string, level = 0): Statement[] {
  const statements = readingsOf(sql).flatMap((script) => {
    const judged = script.flatMap((each) => judge(each, level));
    return isRolledBack(script) ? judged.map((each) => ({ ...each, sweeping: false })) : judged;
  });
  return [...new Map(statements.map((each) => [`${each.act} ${each.sweeping} ${each.text}`, each])).values()];
}

/** Tells SQL from a question in plain words, for an argument that may hold either. */
export const looksLikeSql = (text: string): boolean =>
  readingsOf(text).some((script) =>
    script.some(({ tokens }) =>
      /^(?:select\b.* from |with \S+ .*as \(|insert into |update \S+ (?:\. \S+ )?set |delete from |truncate (?:table |\S+$)|(?:drop|alter|create) (?:table|database|schema|index|view|user|role) |grant .* to |match \(|do ')/.test(
        tokens.join(" "),
      ),
    ),
  );
