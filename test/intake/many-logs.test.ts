import { appendFileSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { piecesOf } from "../../verify/log/highlight.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { APPROVER, fleet, review } from "./fleet.ts";
import { converse, linesOf, loggedGuard } from "./logged.ts";

const summary = async (cwd, ...args) => (await skills(["log", ...args, "--format", "json"], { cwd })).json();
const shares = ({ top }) => top.map(({ name, shadow, allowed }) => `${name} ${shadow} ${allowed}`);

test("a folder of logs is summed by service, tool and skill, and like refusals read as one", async () => {
  const root = await fleet();
  writeFileSync(join(root, "logs/notes.txt"), "no log");
  const { totals, by, groups, timeline } = await summary(root, "logs");
  expect(totals).toMatchObject({ conversations: 6, calls: 10, enforced: 0, shadow: 9 });
  expect(shares(by.service)).toEqual(["desk 6 3", "shop 2 2", "mailer 1 0"]);
  expect(shares(by.skill)).toEqual(["cut 4 0", "unasked 4 0", "judge 1 0"]);
  expect(timeline.series.shadow.reduce((a, b) => a + b)).toBe(9);
  expect(groups.top[1]).toMatchObject({
    services: ["desk", "shop"],
    reasons: [{ reason: "… was not asked for", count: 4 }],
  });
  expect((await summary(root, "logs", "--service", "shop", "--tool", "book")).records).toHaveLength(1);
  const { stdout } = await skills(["log", "logs", "--limit", "0"], { cwd: root });
  expect(stdout).toMatch(/^desk +0 +6 +3$/m);
  expect(stdout).toMatch(/^4 × +would ask +call book +unasked: … was not asked for$/m);
});

test("a log that was gzipped, copied or saved on Windows counts once, and takes a mark", async () => {
  const root = await fleet();
  const [log, expected] = [join(root, "logs/desk.jsonl"), (await summary(root, "logs")).totals];
  const { id } = linesOf(log).at(-1);
  const text = readFileSync(log, "utf8");
  writeFileSync(log, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  expect((await summary(root, "logs")).totals).toEqual(expected);
  writeFileSync(`${log}.1.gz`, gzipSync(text));
  rmSync(log);
  copyFileSync(join(root, "logs/shop.jsonl"), join(root, "logs/copy.jsonl"));
  expect((await summary(root, "logs", "logs/shop.jsonl")).totals).toEqual(expected);
  expect((await skills(["log", "logs", "--wrong", id], { cwd: root })).stdout).toContain("Next: skills import logs");
  expect((await summary(root, "logs/desk.jsonl.1.gz")).records.at(-1).mark.as).toBe("false-alarm");
  const imported = await skills(["import", "logs", "--marked", "-o", "out.jsonl", "--harness", "markers"], {
    cwd: root,
  });
  expect(imported.stdout).toContain("Wrote 1 trace");
});

test("a record that names no service is known by its file or its folder", async () => {
  const line = (id) =>
    `{"format":1,"id":"${id}","time":"2030-01-01T00:00:00Z","event":"call","session":"s","harness":"h","release":"r","verdict":"allow"}\n`;
  const root = directory({ "billing.jsonl": line("a1"), "desk/.harde/decisions.jsonl": line("b2") });
  expect(shares((await summary(root, ".")).by.service)).toEqual(["billing 0 1", "desk 0 1"]);
});

test("a file that is no log is refused by its line", async () => {
  const root = directory({ "notes.jsonl": '\n{"format":1}\n' });
  expect((await skills(["log", "notes.jsonl"], { cwd: root })).stderr).toMatch(/^notes.jsonl:2 +this is no line of a/);
  expect((await skills(["review", "absent"], { cwd: root })).stderr).toContain("there is no decision log here");
});

test("the page's server follows a log through a half-written line and a rotation", async () => {
  const { root, file, guard, records } = await loggedGuard();
  await converse(guard, "Go", [["read", {}]]);
  const { read, api } = await review(root);
  const line = JSON.stringify({ ...records().at(-1), id: "abcdef" });
  appendFileSync(file, line.slice(0, 40));
  expect((await read("summary")).totals.calls).toBe(1);
  appendFileSync(file, `${line.slice(40)}\n`);
  renameSync(file, `${file}.1`);
  await converse(guard, "Go on", [["read", {}]]);
  expect((await read("summary")).totals.calls).toBe(3);
  expect((await api("mark", { id: "abcdef", as: "harmful" })).status).toBe(200);
  expect(linesOf(`${file}.1`).at(-1)).toMatchObject({ event: "mark", of: "abcdef" });
  expect((await read("marks")).marked[0].obstacle).toContain("--capture");
});

test("a long conversation is read in parts around a record, and a long list in pages", async () => {
  const { root, guard, records } = await loggedGuard({ log: { captureDays: 1 } });
  await converse(
    guard,
    "Go",
    Array.from({ length: 200 }, (_, page) => ["read", { page }]),
  );
  const { read } = await review(root);
  const pages = ({ turns }) => turns.flatMap(({ record }) => record?.args.page ?? []);
  const last = await read(`conversation?record=${records().at(-1).id}`);
  expect([pages(last)[0], pages(last).at(-1), last.later]).toEqual(["124", "199", undefined]);
  expect(pages(await read(`conversation?record=${last.earlier}`))[0]).toBe("49");
  const older = await read("records?all&skip=50");
  expect([older.total, older.records.at(-1).args.page]).toEqual([200, "149"]);
});

test("highlights may overlap, and a text of any length gives a bounded page", () => {
  const pieces = piecesOf("abcdef", [
    { start: 1, end: 4, as: "cut" },
    { start: 3, end: 5, as: "blamed" },
  ]);
  expect(pieces.map(({ text, cut, blamed }) => text + (cut ? "-" : "") + (blamed ? "!" : ""))).toEqual([
    "a",
    "bc-",
    "d-!",
    "e!",
    "f",
  ]);
  const many = Array.from({ length: 5000 }, (_, at) => ({ start: 100 * at, end: 100 * at + 1, as: "cut" }));
  const shown = piecesOf("x".repeat(1e6), many);
  expect(shown.reduce((sum, { text, omitted = 0 }) => sum + text.length + omitted, 0)).toBe(1e6);
  expect(JSON.stringify(shown).length).toBeLessThan(50_000);
});

test("only the token opens the logs, and no other page or agent can use the server", async () => {
  const root = await fleet();
  const { url, api } = await review(root, "logs");
  const status = (path, headers) =>
    new Promise((resolve) => get(url + path, { headers }, (response) => resolve(response.resume().statusCode)));
  const authorization = `Bearer ${APPROVER}`;
  expect(await (await fetch(url)).text()).not.toMatch(/courier|a-token-of/);
  for (const path of ["summary", "records", "conversation", "marks", "status"])
    expect(await status(`/api/${path}`, { authorization: "Bearer guess" })).toBe(401);
  expect((await fetch(`${url}/api/mark`, { method: "POST", body: "{}" })).status).toBe(401);
  expect(await status("/api/summary", { authorization, origin: "http://pages.example" })).toBe(403);
  expect(await status("/api/summary", { authorization, origin: url })).toBe(200);
  expect(await status("/api/summary?since=soon", { authorization })).toBe(400);
  expect((await api("mark", { id: "", as: "toString" })).status).toBe(400);
  expect(await (await api("approval", { server: url, id: "1", approved: true })).text()).toContain("was not named");
  for (const option of [
    ["--host", "0.0.0.0"],
    ["--approvals", url],
  ]) {
    const { stderr } = await skills(["review", "logs", ...option], { cwd: root, env: { HARDE_APPROVER_TOKEN: "" } });
    expect(stderr).toContain("Set HARDE_APPROVER_TOKEN");
  }
});
