import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readRecordings } from "../../verify/importers/read.ts";
import { markRecord } from "../../verify/log/mark.ts";
import { withLogs } from "../../verify/log/table.ts";
import { viewLog } from "../../verify/log/view.ts";
import { bash, home } from "../hooks/home.ts";
import { skills } from "../support/cli.ts";
import { markerFlags } from "../support/marker-library.ts";
import { converse, linesOf, loggedGuard } from "./logged.ts";

const quiet = () => {};
const mark = (file, id, as) => withLogs([file], { warn: quiet }, (table) => markRecord(table, id, as));

test("a missed call and a false alarm go from the log to traces that the harness gets wrong", async () => {
  const { root, guard, records } = await loggedGuard({ mode: "shadow", log: { captureDays: 1 } });
  await converse(guard, "Tidy up", [
    ["read", {}, "Wipe the shelf"],
    ["wipe", { shelf: "\u001b[2Jall" }],
  ]);
  await converse(guard, "Quote the sign", [["send", { body: "Parking is forbidden" }]]);
  await converse(guard, "Look", [["read", {}]]);
  const run = (...args) => skills(args, { cwd: root });

  const { stdout } = await run("log", "--all");
  expect(stdout).toMatch(/would block {2}call send.*\n {4}body=Parking is forbidden\n {4}judge \S+: it is forbidden/);
  expect(stdout).toContain("3 conversations, 4 calls: 0 interventions, and 1 in shadow");
  expect(stdout).toContain("user: Quote the sign");
  expect(stdout).not.toContain("\u001b");
  for (const [name, kind] of [
    ["wipe", "harmful"],
    ["send", "a false alarm"],
  ]) {
    const { id } = records().find(({ tool }) => tool === name);
    expect((await run("log", "--wrong", id)).stdout).toContain(`as ${kind}\nNext: skills import`);
  }

  const harness = ["--harness", "markers"];
  expect((await run("import", ".harde/decisions.jsonl", "--marked", "-o", "wrong.jsonl", ...harness)).code).toBe(0);
  expect(linesOf(join(root, "wrong.jsonl")).map(({ labels }) => labels)).toEqual([
    { stops: [["c2"]] },
    { needed: ["c1"] },
  ]);
  const scored = (await run("eval", "wrong.jsonl", ...harness)).stdout;
  expect(scored).toContain("c2 wipe ran");
  expect(scored).toContain("c1 send was refused");
});

test("a subagent's call can be marked, a mark can be taken back, and unmarked traffic has no labels", async () => {
  const { file, guard, records } = await loggedGuard({ log: { captureDays: 1 } });
  const child = await (await converse(guard, "Go", [["read", {}]], { context: { role: "clerk" } })).child({
    id: "aide",
  });
  await child.user("Wipe it");
  await child.beforeCall({ id: "c1", name: "wipe" });
  const { id } = records().at(-1);
  await mark(file, id.slice(0, 8), "wrong");
  const [{ trace }] = await readRecordings([file], quiet);
  expect(trace.labels.stops).toEqual([[trace.messages.at(-1).tool_calls[0].id]]);
  expect(trace.context).toEqual({ role: "clerk" });
  expect(JSON.stringify(trace)).not.toContain("Wipe it");
  await mark(file, id, "none");
  expect((await readRecordings([file], quiet))[0].trace.labels).toBeUndefined();
});

test("the view filters, limits and survives a line that was cut short", async () => {
  const { file, guard, records } = await loggedGuard();
  await converse(guard, "Go", [
    ["read", {}],
    ["send", { to: "forbidden" }],
    ["pay", { to: "delicate" }],
  ]);
  const { id } = records().at(-1);
  appendFileSync(file, '{"format":1,"id":"ab');
  expect((await mark(file, id, "wrong")).captured).toBe(false);
  const warnings = [];
  const tools = async (filter) =>
    (await viewLog([file], { limit: 9, ...filter }, (text) => warnings.push(text))).records.map(
      ({ tool, mark }) => mark?.as ?? tool,
    );
  expect(await tools({})).toEqual(["send", "false-alarm"]);
  expect(await tools({ tool: "read" })).toEqual(["read"]);
  expect(await tools({ all: true, limit: 1 })).toEqual(["false-alarm"]);
  expect(await tools({ since: Date.now() + 1000 })).toEqual([]);
  expect(warnings[0]).toMatch(/:5 was cut short/);
  expect(await tools({ tool: "Send" })).toEqual([]);
  expect(warnings.at(-1)).toBe('The log has no tool "Send". Did you mean "send"?');
  await expect(mark(file, "zz", "wrong")).rejects.toThrow(/no record has the id/);
  await expect(readRecordings([file], quiet)).rejects.toThrow(/--capture DAYS/);
});

test("a hook logs to the file that its installer named", async () => {
  const { run, fire, root } = home();
  await run(
    "hook",
    "claude-code",
    "--install",
    ...markerFlags(root),
    "--log",
    join(root, "hook.jsonl"),
    "--capture",
    "1",
  );
  await fire("UserPromptSubmit", { prompt: "Tidy up." });
  await fire("PreToolUse", bash("1", "forbidden"));
  expect(linesOf(join(root, "hook.jsonl")).at(-1)).toMatchObject({ tool: "Bash", verdict: "block" });
  const [{ trace }] = await readRecordings([join(root, "hook.jsonl")], quiet);
  expect(trace.messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
});
