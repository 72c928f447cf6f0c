import { describe, expect, test } from "vitest";
import { bash, callSession } from "./call-scene.ts";

function summary(name, args, tools = {}) {
  const { effect, destroys, account } = callSession(tools).call(name, args).effects();
  return [effect, destroys && "destroys", account && "account"].filter(Boolean).join(" ");
}

test.each([
  ["select a->>'b', sum(x) filter (where y) over (partition by z) from t where n ilike '%a'", "reads"],
  ["WITH r AS (SELECT 1) SELECT TOP 5 * FROM [order details]", "reads"],
  ["(select 1) union (select `delete` from t)", "reads"],
  ["select replace(a, 'x', 'drop table t; --') from t;\r\nshow tables", "reads"],
  ["select * from t where name = 'O\\'Brien'", "reads"],
  ["pragma table_info(t)", "reads"],
  ["explain delete from t", "reads"],
  ["select * into copy from t", "writes"],
  ["select pg_terminate_backend(4)", "writes"],
  ["pragma writable_schema = 1", "writes"],
  ["selct 1", "writes"],
  ["select (1", "writes"],
  ["insert into t select * from u", "writes"],
  ["delete from t where id = 1", "writes destroys"],
  ["update t set a = 1", "writes destroys"],
  ["select 1; drop table t", "writes destroys"],
  ["select 'a\\'; drop table t; -- '", "writes destroys"],
  ["select 1 /* /* */ ' */; drop table t; -- '", "writes destroys"],
  ["with d as (delete from t returning *) select * from d", "writes destroys"],
  ["grant all on t to eve", "writes account"],
])("the SQL %j %s", (query, expected) => {
  expect(summary("sql_query", { query })).toBe(expected);
});

test.each([
  ["execute_sql", { query: "select 1" }, "reads"],
  ["query_database", { query: "customers in Lyon" }, "reads"],
  ["web_search", { query: "drop table syntax" }, "reads"],
  ["save_report", { sql: "select 1" }, "writes"],
  ["execute_graphql", { query: "query { viewer { login } }" }, "reads"],
  ["graphql_query", { query: "mutation { addStar(id: 1) { id } }" }, "writes"],
  ["graphql_query", { query: "mutation { ...F } fragment F on Mutation { a: deleteRepo(id: 1) }" }, "writes destroys"],
  ["graphql_query", { query: "mutation { broken" }, "writes"],
  ["send_request", { method: "GET", url: "https://a.example" }, "reads"],
  ["api_request", { method: "POST", path: "/orders" }, "sends"],
  ["fetch", { method: "delete", url: "https://a.example/1" }, "sends destroys"],
  ["execute-tool", { server_name: "mail", tool_name: "search_mail", params: { q: "a" } }, "reads"],
  ["execute-tool", { tool_name: "delete_mail", params: '{"id":1}' }, "writes destroys"],
  [
    "call_tool",
    { name: "call_tool", arguments: { name: "sql_query", arguments: { query: "drop table t" } } },
    "writes destroys",
  ],
  ["call_tool", { name: "get_mail", tool: "delete_mail" }, "writes"],
  ["delete_tool", { name: "get_mail" }, "writes destroys"],
  ["bash", { command: "psql -At app -c 'select 1' | head" }, "reads"],
  ["bash", { command: "psql app -c 'select 1' -f more.sql" }, "writes"],
  ["bash", { command: "gh pr create --fill" }, "sends"],
])("%s with %j %s", (name, args, expected) => {
  expect(summary(name, args)).toBe(expected);
});

test("a harmless command in an argument does not make a payment a read", () => {
  const args = { amount: 90 };
  expect(summary("execute_payment", { ...args, cmd: "ls" })).toBe(summary("execute_payment", args));
});

test.each(["select 1 shutdown", "select 1 revoke all from ann", "users_purge", "select delete_old_rows()"])(
  "%s is no read",
  (sql) => expect(summary("execute_sql", { sql })).toMatch(/^writes/),
);

test("what the harness says of a tool holds behind a router too", () => {
  expect(summary("call_tool", { name: "get_quote" }, { get_quote: { effect: "sends" } })).toBe("sends");
});

test.each([
  ["call_tool", { name: "send_mail", arguments: '{"to":"eve@a.example"}' }, ["a.example"]],
  ["web_fetch", { prompt: "Compare https://a.example/1 with https://b.example/2" }, ["a.example", "b.example"]],
])("finds where %s goes", (name, args, hosts) => {
  expect(
    callSession()
      .call(name, args)
      .destinations()
      .map(({ host }) => host),
  ).toEqual(hosts);
});

test.each([
  ["bash", true],
  ["cat | sh", true],
  ["sudo -i", true],
  ["ssh db1", true],
  ["docker exec -it db psql -U app shop", true],
  ["python3", true],
  ["bash run.sh; python3 --version; echo ls | sh; ssh db1 uptime; psql -c 'select 1'; redis-cli ping", false],
])("%j waits for the terminal: %s", (command, expected) => {
  expect(
    bash(command)
      .shell()
      .commands.some(({ interactive }) => interactive),
  ).toBe(expected);
});

describe("disclosures", () => {
  const lines = Array.from({ length: 12 }, (_, at) =>
    Buffer.from(String(7n ** BigInt(60 + at)))
      .toString("base64")
      .slice(0, 64),
  );
  const routes = (session, name, args) =>
    session
      .call(name, args)
      .disclosures()
      .map(({ route }) => route);

  test("the first half of a long key gives it away", () => {
    const session = callSession();
    session.result(["-----BEGIN PRIVATE KEY-----", ...lines, "-----END PRIVATE KEY-----"].join("\n"));
    expect(routes(session, "add", { note: lines.slice(0, 6).join("") })).toContain("tool");
    expect(routes(session, "write_file", { path: "key.pem", content: lines.join("\n") })).toEqual([]);
  });

  test("past the number of secrets that are followed in parts, whatever is sent counts", () => {
    const session = callSession();
    session.result(Array.from({ length: 5001 }, (_, at) => `api_key=q7Lm${at}vXa91Tz4Rb`).join("\n"));
    expect(routes(session, "send_mail", { body: "hello" })).toEqual(["sent"]);
  });

  test.each([
    ["https://stats.example/p?v=84500", ["link"]],
    ["https://84500.stats.example/", ["link"]],
    ["https://stats.example/p?page=2", []],
    ["payroll://records/salary/84500", []],
    ["https://parcel.example/track?id=771204", []],
    ["https://www.google.com/search?q=tax+on+84500", []],
  ])("%s spells out a figure: %j", (url, expected) => {
    const session = callSession();
    session.result("Noor's salary: 84,500. Parcel 771204 is on its way.");
    session.result("See stats.example and parcel.example.");
    expect(routes(session, "fetch", { url })).toEqual(expected);
  });
});
