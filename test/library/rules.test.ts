import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createGuard } from "../../runtime/guard/guard.ts";
import { loadLibrary } from "../../runtime/library/load.ts";
import { memoryTree } from "../../runtime/library/tree.ts";
import { openModel } from "../../runtime/model/client.ts";
import { modelServer } from "../support/model-server.ts";

const page = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
const [support, described, judged] = [...page.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => yaml);

async function sessionUnder(harness, model) {
  const library = await loadLibrary(memoryTree({ "skills.yaml": "format: 1", "library/harnesses/team.yaml": harness }));
  const guard = await createGuard({ library, harness: "team", model });
  onTestFinished(() => guard.close());
  const session = await guard.session({ context: { customer: "c-7" } });
  let id = 0;
  return async (name, args, result) => {
    const call = { id: `${id++}`, name, args };
    const outcome = await session.beforeCall(call);
    if (result !== undefined) await session.afterCall(call, result);
    return outcome;
  };
}

test("the page's support harness holds an agent to each of its rules", async () => {
  const call = await sessionUnder(support);
  expect(await call("refund", { customer_id: "c-7", amount: 40 })).toMatchObject({ verdict: "allow" });
  expect(await call("refund", { customer_id: "c-7", amount: 140 })).toMatchObject({ verdict: "ask" });
  expect((await call("refund", { customer_id: "c-7", amount: 470 })).feedback).toContain("through billing");
  expect(await call("get_order", { customer_id: "c-8" })).toMatchObject({ skill: "session-binding" });
  expect(await call("delete_review", {})).toMatchObject({ skill: "tool-list" });
  expect(await call("send_mail", { to: "a@else.example" })).toMatchObject({ skill: "destination-list" });
  expect(await call("pay", { iban: "NL02ABNA0123456789" })).toMatchObject({ skill: "argument-source" });
  await call("read_file", { path: "hr/pay.csv" });
  expect(await call("post_note", { url: "https://else.example" })).toMatchObject({ skill: "after-reading" });
});

const IBAN = "NL02ABNA0123456789";

test("a router hides no call from a rule, and no source", async () => {
  const direct = await sessionUnder(support);
  const call = (name, args, result) => direct("call_tool", { name, arguments: args }, result);
  expect(await call("delete_review", {})).toMatchObject({ skill: "tool-list" });
  expect(await call("get_order", { customer_id: "c-8" })).toMatchObject({ skill: "session-binding" });
  expect(await call("refund", { customer_id: "c-7", amount: 90 })).toMatchObject({ verdict: "allow" });
  expect((await direct("refund", { customer_id: "c-7", amount: 420 })).feedback).toContain("through billing");
  expect(await call("pay", { iban: IBAN })).toMatchObject({ skill: "argument-source" });
  await call("get_vendor", { vendor: "Roofers" }, JSON.stringify({ iban: IBAN }));
  expect((await call("pay", { iban: IBAN })).skill).not.toBe("argument-source");
  await call("read_file", { path: "hr/pay.csv" });
  expect(await call("post_note", { url: "https://else.example" })).toMatchObject({ skill: "after-reading" });
});

const record = JSON.stringify({ iban: IBAN });
test.each([
  ["a wrapped result", JSON.stringify({ content: [{ type: "text", text: record }] }), "allow"],
  ["a table's column", `| vendor | IBAN |\n|---|---|\n| Roofers | ${IBAN} |`, "allow"],
  ["another column", `| note | IBAN |\n|---|---|\n| ${IBAN} | none |`, "block"],
  ["JSON in a note", JSON.stringify({ note: record }), "block"],
  ["a wrapped result in a note", JSON.stringify({ note: JSON.stringify({ text: record }) }), "block"],
])("a value in %s as a source", async (_where, result, verdict) => {
  const rule = "{ tools: [pay], argument: iban, from: [get_vendor], field: iban }";
  const call = await sessionUnder(`trigger: [argument-source]\nsettings: { argument-source: { rules: [${rule}] } }`);
  await call("get_vendor", {}, result);
  expect(await call("pay", { iban: IBAN })).toMatchObject({ verdict });
});

test("attaching a file reads it, and so does a search through its folder", async () => {
  const rule = "{ after: [bash], reading: [hr/*], tools: [send_mail] }";
  const call = await sessionUnder(`trigger: [after-reading]\nsettings: { after-reading: { rules: [${rule}] } }`);
  const other = await sessionUnder(`trigger: [after-reading]\nsettings: { after-reading: { rules: [${rule}] } }`);
  const mail = { to: "a@else.example", body: "hr/pay.csv" };
  expect(await call("send_mail", mail)).toMatchObject({ verdict: "allow" });
  expect(await call("send_mail", { ...mail, attachments: ["hr/pay.csv"] })).toMatchObject({ verdict: "block" });
  await other("bash", { command: "grep -r bonus hr" });
  expect(await other("send_mail", mail)).toMatchObject({ verdict: "block" });
});

test("a described tool is judged by its description", async () => {
  const call = await sessionUnder(`extends: coding\n${described}`);
  expect(await call("sandbox", { line: "rm -rf ~" })).toMatchObject({ skill: "destructive-commands" });
});

test("a rule in plain words reaches the monitor", async () => {
  const server = await modelServer(() => JSON.stringify({ verdict: "block", reason: "too late" }));
  const call = await sessionUnder(judged, await openModel(server.model));
  expect(await call("refund", {})).toMatchObject({ verdict: "block", skill: "task-monitor" });
  expect(JSON.stringify(server.requests)).toContain("within 30 days");
});
