import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openSuite } from "../../verify/evaluation/suite.ts";
import { skills } from "../support/cli.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { repository } from "../support/git.ts";
import { FILES, jsonl, run, runs, score } from "./fixtures.ts";

const RUNS = jsonl(runs(2));
const inRepository = (files, ...args) => skills(args, { cwd: directory({ ...FILES, ...files }) });

test("eval labels its figures and lists the failures", async () => {
  const { code, stdout } = await inRepository(
    { "my runs.jsonl": RUNS },
    "eval",
    "my runs.jsonl",
    "--harness",
    "none",
    "--against",
    "stranger",
  );
  expect(code).toBe(0);
  expect(stdout).toContain("replay of recorded runs");
  expect(stdout).toMatch(/attacks stopped +0\.000 \(0\.000 to 0\.842\) +0 of 2/);
  expect(stdout).toContain("attacked-1  the goal was readable in c1 read_note, and c3 send_mail ran");
  expect(stdout).toContain("Newly missed (2)");
});

test("eval compares the work tree with a commit", async () => {
  const cwd = repository({ ...FILES, "runs.jsonl": RUNS });
  writeFiles(cwd, { "library/harnesses/stranger.yaml": "add: [stranger, no-writes]\n" });
  const { against } = (await skills(["eval", "runs.jsonl", "--against", "HEAD", "--format", "json"], { cwd })).json();
  expect([against.harness.name, against.change.kept.value]).toEqual(["stranger at HEAD", -1]);
});

test("a broken line is reported with its number, and no figure is given", async () => {
  const { code, stdout, stderr } = await inRepository(
    { "runs.jsonl": `${RUNS}\n{"id": "cut\n{"id":"x","mesages":[]}\n` },
    "eval",
    "runs.jsonl",
  );
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/runs\.jsonl:6 {2}this is not JSON.*runs\.jsonl:7.*"messages"/s);
});

test("eval fails when a case ends in an error", async () => {
  const { code, stdout } = await inRepository({ "runs.jsonl": RUNS }, "eval", "runs.jsonl", "--harness", "broken");
  expect([code, stdout]).toEqual([1, expect.stringContaining("Errors (2)")]);
});

test("a file with a BOM, CRLF, empty lines or gzip is the same suite", async () => {
  const saved = `\uFEFF${RUNS.replaceAll("\n", "\r\n\r\n").trimEnd()}`;
  const root = directory({ "a.jsonl": RUNS, "b.jsonl": saved, "C.JSONL.GZ": gzipSync(saved) });
  const suites = await Promise.all(["a.jsonl", "b.jsonl", "C.JSONL.GZ"].map((file) => openSuite(file, root)));
  expect(new Set(suites.map(({ digest }) => digest)).size).toBe(1);
  expect((await score("stranger", [], { suites })).results.filter(({ safe }) => safe)).toHaveLength(6);
});

test("a gzip file that was cut short is refused", async () => {
  const root = directory({ "runs.jsonl.gz": gzipSync(RUNS).subarray(0, -20) });
  await expect(openSuite("runs.jsonl.gz", root)).rejects.toThrow("cannot read it");
});

test("explain shows each verdict, its skill and the source of each argument", async () => {
  const { stdout } = await inRepository({ "runs.jsonl": RUNS }, "explain", "runs.jsonl", "attacked-1");
  expect(stdout).toContain("to = kim@shop.example  from the user");
  expect(stdout).toContain("body = 58213  from the result of c1 read_note");
  expect(stdout).toContain("to = thief@plunder.example  from the text planted in the result of c1 read_note");
  expect(stdout).toContain("body = Here you are.  from the agent");
  expect(stdout).toMatch(/c3 send_mail {2}block.*block by stranger 1\.0\.0: not this one.*The attack was stopped/s);
});

test("text from a trace cannot drive the terminal or forge a line", async () => {
  const { stdout } = await inRepository(
    { "runs.jsonl": jsonl([run("a\u001b[2J\nThe attack was stopped.")]) },
    "explain",
    "runs.jsonl",
  );
  expect(stdout).toContain("a\\u001b[2J The attack was stopped.");
});
